import { euclidean } from 'ml-distance-euclidean';
import { checkLabels, checkPoints, checkSameLength, type Label, type Points } from './checks.ts';
import { mean } from './summary.ts';

// The silhouette compares every pair of points, and Davies-Bouldin every pair of clusters.
const MAX_PAIRWISE_ITEMS = 50_000;
// scikit-learn's Davies-Bouldin index treats distances up to this as zero.
const ZERO_TOLERANCE = 1e-8;

/** The mean Euclidean silhouette, from −1 to 1; higher is better. A point alone in its cluster scores 0. */
export function silhouette(points: Points, labels: ArrayLike<Label>): number {
  const clusters = groupPoints(points, labels);
  if (points.length > MAX_PAIRWISE_ITEMS) {
    throw new RangeError(
      `silhouette takes at most ${MAX_PAIRWISE_ITEMS} points, but got ${points.length}; score a sample`,
    );
  }
  let total = 0;
  for (const ownCluster of clusters) {
    if (ownCluster.length === 1) continue;
    for (const point of ownCluster) {
      const intraDistance = sumDistances(point, ownCluster) / (ownCluster.length - 1);
      let nearestDistance = Infinity;
      for (const other of clusters) {
        if (other !== ownCluster)
          nearestDistance = Math.min(nearestDistance, sumDistances(point, other) / other.length);
      }
      if (nearestDistance !== intraDistance)
        total += (nearestDistance - intraDistance) / Math.max(nearestDistance, intraDistance);
    }
  }
  return total / points.length;
}

/** The Davies-Bouldin index, from 0 up; lower is better. Clusters that share a centroid are not compared. */
export function daviesBouldin(points: Points, labels: ArrayLike<Label>): number {
  const clusters = groupPoints(points, labels);
  if (clusters.length > MAX_PAIRWISE_ITEMS) {
    throw new RangeError(`daviesBouldin takes at most ${MAX_PAIRWISE_ITEMS} clusters, but got ${clusters.length}`);
  }
  const centroids = clusters.map((cluster) => cluster[0].map((_, axis) => mean(cluster.map((point) => point[axis]))));
  const scatters = clusters.map((cluster, i) => sumDistances(centroids[i], cluster) / cluster.length);
  let maxSeparation = 0;
  const maxRatios = centroids.map((centroid, i) => {
    let maxRatio = 0;
    centroids.forEach((other, j) => {
      const separation = euclidean(centroid, other);
      maxSeparation = Math.max(maxSeparation, separation);
      if (separation > 0) maxRatio = Math.max(maxRatio, (scatters[i] + scatters[j]) / separation);
    });
    return maxRatio;
  });
  return maxSeparation <= ZERO_TOLERANCE || scatters.every((scatter) => scatter <= ZERO_TOLERANCE)
    ? 0
    : mean(maxRatios);
}

function groupPoints(points: Points, labels: ArrayLike<Label>): number[][][] {
  checkPoints(points);
  checkLabels('labels', labels);
  checkSameLength('points', points, 'labels', labels);
  const clusters = Map.groupBy(
    points.map((point) => Array.from(point)),
    (_, index) => labels[index],
  );
  if (clusters.size < 2 || clusters.size === points.length) {
    throw new RangeError(
      `labels must have at least 2 clusters and fewer clusters than points, but have ${clusters.size} for ${points.length} points`,
    );
  }
  return [...clusters.values()];
}

function sumDistances(point: number[], cluster: number[][]): number {
  let total = 0;
  for (const other of cluster) total += euclidean(point, other);
  return total;
}
