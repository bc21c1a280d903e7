import { inspect } from 'node:util';

export const LINKAGE_METHODS = ['ward', 'single', 'complete', 'average'] as const;
export type LinkageMethod = (typeof LINKAGE_METHODS)[number];

/**
 * A row of the linkage matrix Z (HyperABSA, Eq. 1): clusters c1 and c2 join at `height` into a cluster of `size` points.
 * As in SciPy, the n points are clusters 0 to n − 1, and row t creates cluster n + t.
 */
export type Merge = [c1: number, c2: number, height: number, size: number];

/**
 * Sorts `merges` by height and numbers their clusters as in SciPy. In the input, children precede their parents, a
 * cluster is identified by one of its points, and the union of c1 and c2 takes c2's identifier.
 */
export function toLinkageMatrix(merges: Merge[]): Merge[] {
  const pointCount = merges.length + 1;
  const clusterIds = Array.from({ length: pointCount }, (_, point) => point);
  // The sort is stable, so children stay before their parents at equal heights.
  return merges
    .sort((left, right) => left[2] - right[2])
    .map(([a, b, height, size], step) => {
      const merge: Merge = [
        Math.min(clusterIds[a], clusterIds[b]),
        Math.max(clusterIds[a], clusterIds[b]),
        height,
        size,
      ];
      clusterIds[b] = pointCount + step;
      return merge;
    });
}

/** Throws unless each row has four finite numbers and the heights are nonnegative and nondecreasing. */
export function checkMerges(merges: readonly Merge[]): void {
  if (!Array.isArray(merges)) throw new TypeError(`merges must be an array, but is ${inspect(merges)}`);
  let previous = 0;
  for (let t = 0; t < merges.length; t++) {
    const merge = merges[t];
    if (!Array.isArray(merge) || merge.length !== 4 || merge.findIndex((value) => !Number.isFinite(value)) >= 0) {
      throw new TypeError(`merges[${t}] must be four finite numbers [c1, c2, height, size], but is ${inspect(merge)}`);
    }
    if (merge[2] < previous) {
      throw new RangeError(
        `merges[${t}] has height ${merge[2]}, below ${previous}; heights must be nonnegative and nondecreasing`,
      );
    }
    previous = merge[2];
  }
}
