import { inspect } from 'node:util';
import { checkMerges, type Merge } from './merges.ts';
import { renumberLabels } from './partition.ts';

/**
 * Keeps the merges at or below `threshold`, and returns each point's cluster.
 * Clusters are numbered 0, 1, … in order of first appearance. No merges means one point.
 */
export function cutTree(merges: readonly Merge[], threshold: number): number[] {
  if (typeof threshold !== 'number' || Number.isNaN(threshold)) {
    throw new RangeError(`threshold must be a number, but is ${inspect(threshold)}`);
  }
  checkMerges(merges);
  checkTree(merges);

  const n = merges.length + 1;
  // From the root down, map each cluster to its highest ancestor at or below the threshold.
  const ancestors = Array.from({ length: 2 * n - 1 }, (_, cluster) => cluster);
  for (let t = n - 2; t >= 0; t--) {
    const [c1, c2, height] = merges[t];
    if (height <= threshold) ancestors[c1] = ancestors[c2] = ancestors[n + t];
  }
  return renumberLabels(ancestors.slice(0, n));
}

function checkTree(merges: readonly Merge[]): void {
  // The size of each cluster so far, or 0 once it has been merged into another.
  const sizes = new Array<number>(merges.length + 1).fill(1);
  merges.forEach(([c1, c2, , size], t) => {
    let pointCount = 0;
    for (const cluster of [c1, c2]) {
      if (!sizes[cluster]) {
        const cause = sizes[cluster] === 0 ? 'is already merged' : 'does not exist at that step';
        throw new RangeError(`merges[${t}] joins cluster ${cluster}, which ${cause}`);
      }
      pointCount += sizes[cluster];
      sizes[cluster] = 0;
    }
    if (size !== pointCount) throw new RangeError(`merges[${t}] has size ${size}, but joins ${pointCount} points`);
    sizes.push(size);
  });
}
