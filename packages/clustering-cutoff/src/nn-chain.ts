import type { SquareMatrix } from './distances.ts';
import { toLinkageMatrix, type LinkageMethod, type Merge } from './merges.ts';

/** Lance and Williams (1967): the distance from cluster k to the union of a and b, given distances and sizes. */
function updateDistance(
  method: LinkageMethod,
  ak: number,
  bk: number,
  ab: number,
  a: number,
  b: number,
  k: number,
): number {
  switch (method) {
    case 'single':
      return Math.min(ak, bk);
    case 'complete':
      return Math.max(ak, bk);
    case 'average':
      return (a * ak + b * bk) / (a + b);
    case 'ward':
      return Math.sqrt(((a + k) * ak * ak + (b + k) * bk * bk - k * ab * ab) / (a + b + k));
  }
}

/**
 * The nearest-neighbor chain (Murtagh, 1983), in O(n²): follows nearest neighbors to a reciprocal pair, and merges it.
 * Overwrites the symmetric distance matrix. Each cluster uses the row of one of its points.
 */
export function agglomerateWithChain({ n, values: distances }: SquareMatrix, method: LinkageMethod): Merge[] {
  const activeRows = Array.from({ length: n }, (_, point) => point);
  const sizes = activeRows.map(() => 1);
  const heights = new Float64Array(n);
  const chain: number[] = [];
  const merges: Merge[] = [];

  while (activeRows.length > 1) {
    if (chain.length === 0) chain.push(activeRows[0]);
    const a = chain[chain.length - 1];
    const previous = chain.length > 1 ? chain[chain.length - 2] : -1;
    // The previous cluster wins a tie, or the chain could cycle.
    let b = previous;
    let minDistance = previous < 0 ? Infinity : distances[a * n + previous];
    for (let i = 0; i < activeRows.length; i++) {
      const k = activeRows[i];
      if (distances[a * n + k] < minDistance && k !== a) minDistance = distances[a * n + (b = k)];
    }
    if (b !== previous) {
      chain.push(b);
      continue;
    }

    chain.length -= 2;
    activeRows.splice(activeRows.indexOf(a), 1);
    for (let i = 0; i < activeRows.length; i++) {
      const k = activeRows[i];
      if (k === b) continue;
      const distance = updateDistance(
        method,
        distances[a * n + k],
        distances[b * n + k],
        minDistance,
        sizes[a],
        sizes[b],
        sizes[k],
      );
      distances[b * n + k] = distances[k * n + b] = distance;
    }
    // Among tied distances, rounding can leave a parent's height slightly below its child's.
    heights[b] = Math.max(minDistance, heights[a], heights[b]);
    merges.push([a, b, heights[b], (sizes[b] += sizes[a])]);
  }
  return toLinkageMatrix(merges);
}
