import { createRequire } from 'node:module';
import { squaredEuclidean } from 'ml-distance-euclidean';
import type * as MlKMeans from 'ml-kmeans';
import { renumberLabels, type Fit } from './partition.ts';

// Points whose squared distance is below this count as duplicates.
const DUPLICATE_TOLERANCE = 1e-12;

// Loaded on first use: it would take most of this package's import time.
let mlKMeans: typeof MlKMeans | undefined;

/** Lloyd's algorithm from the given centers. The cost is the sum of squared distances to the centers. */
export function fitKMeans(points: number[][], centers: number[][]): Fit {
  mlKMeans ??= createRequire(import.meta.url)('ml-kmeans') as typeof MlKMeans;
  const { clusters, centroids } = mlKMeans.kmeans(points, centers.length, { initialization: centers, tolerance: 0 });
  const cost = points.reduce((total, point, i) => total + squaredEuclidean(point, centroids[clusters[i]]), 0);
  return { labels: renumberLabels(clusters), cost };
}

/** K-Means with 1, 2, … `maxClusters` clusters, or as many as there are distinct points. */
export function fitKMeansRange(points: number[][], maxClusters: number, random: () => number): Fit[] {
  const centers = sampleCenters(points, maxClusters, random);
  return centers.map((_, index) => fitKMeans(points, centers.slice(0, index + 1)));
}

/**
 * k-means++. The first k centers are a valid sample for k clusters, so one sample serves every k. ml-kmeans's
 * initializer resamples for each k, and fails when only duplicate points remain.
 */
function sampleCenters(points: number[][], maxClusters: number, random: () => number): number[][] {
  const centers = [points[Math.floor(random() * points.length)]];
  let minDistances = points.map(() => Infinity);
  while (centers.length < maxClusters) {
    minDistances = points.map((point, i) =>
      Math.min(minDistances[i], squaredEuclidean(point, centers[centers.length - 1])),
    );
    let total = 0;
    const cumulative = minDistances.map((distance) => (total += distance > DUPLICATE_TOLERANCE ? distance : 0));
    if (total === 0) break;
    const target = random() * total;
    centers.push(points[cumulative.findIndex((partialSum) => partialSum > target)]);
  }
  return centers;
}

/** Returns the mean of each point and its `neighborCount` nearest neighbors. */
export function computeNeighborhoodMeans(points: number[][], neighborCount: number): number[][] {
  return points.map((point) => {
    const distances = points.map((other) => squaredEuclidean(point, other));
    const neighborIndices = [...points.keys()].sort((a, b) => distances[a] - distances[b]).slice(0, neighborCount + 1);
    return point.map(
      (_, axis) => neighborIndices.reduce((total, other) => total + points[other][axis], 0) / neighborIndices.length,
    );
  });
}
