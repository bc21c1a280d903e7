import { agnes, type Cluster } from 'ml-hclust';
import type { SquareMatrix } from './distances.ts';
import { toLinkageMatrix, type LinkageMethod, type Merge } from './merges.ts';

/** Clusters with ml-hclust's AGNES, in O(n³), and converts its tree to a linkage matrix. */
export function agglomerateWithMlHclust({ n, values }: SquareMatrix, method: LinkageMethod): Merge[] {
  const rows = Array.from({ length: n }, (_, row) => Array.from(values.subarray(row * n, (row + 1) * n)));
  // ml-hclust's `ward` expects squared distances. Its `ward2` is SciPy's `ward`.
  const root = agnes(rows, { isDistanceMatrix: true, method: method === 'ward' ? 'ward2' : method });
  const merges: Merge[] = [];
  const collectMerges = (cluster: Cluster): { point: number; height: number } => {
    if (cluster.isLeaf) return { point: cluster.index, height: 0 };
    const [left, right] = cluster.children.map(collectMerges);
    // Among tied distances, rounding can leave a parent's height slightly below its child's.
    const height = Math.max(cluster.height, left.height, right.height);
    merges.push([left.point, right.point, height, cluster.size]);
    return { point: right.point, height };
  };
  collectMerges(root);
  return toLinkageMatrix(merges);
}
