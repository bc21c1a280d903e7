import { inspect } from 'node:util';
import { checkPoints, type Points } from '@aspectgraph/metrics';
import densityClustering from 'density-clustering';
import seedrandom from 'seedrandom';
import { checkChoice, checkRowCount } from './checks.ts';
import { fitKMeansRange, computeNeighborhoodMeans } from './k-means.ts';
import { fitMixture } from './mixture.ts';
import { selectElbowFit, renumberLabels } from './partition.ts';

/** The baselines for hierarchical clustering in HyperABSA's Tables 3, 7 and 8. */
export const FLAT_METHODS = ['kmeans', 'gmm', 'dbscan', 'random', 'knn-kmeans'] as const;
export type FlatMethod = (typeof FLAT_METHODS)[number];

export interface FlatOptions {
  method: FlatMethod;
  /** Seeds the initial centers and the random clusters. */
  seed?: number | string;
  /** The maximum number of clusters that an elbow search tries, or that `random` draws. */
  maxClusters?: number;
  /** For `gmm`: the dimension of the vectors behind a Gram matrix. Default: the points' dimension. */
  dimensions?: number;
  /** For `dbscan`: a core point has `minPoints` points, itself included, at less than `radius`. */
  radius?: number;
  minPoints?: number;
  /** For `knn-kmeans`: how many nearest points each point is averaged with. */
  neighbours?: number;
}

/** Clusters points without a hierarchy. Returns each point's cluster, numbered from 0 in order of first appearance. */
export function flatClusters(inputPoints: Points, options: FlatOptions): number[] {
  checkRowCount('points', inputPoints);
  checkPoints(inputPoints);
  // DBSCAN's two parameters are scikit-learn's defaults: the paper gives none.
  const { method, seed = 1, maxClusters = 10, radius = 0.5, minPoints = 5, neighbours = 3 } = options;
  const { dimensions = inputPoints[0].length } = options;
  checkChoice('method', method, FLAT_METHODS);
  for (const [name, value] of Object.entries({ maxClusters, dimensions, minPoints, neighbours })) {
    if (!Number.isInteger(value) || value < 1) {
      throw new RangeError(`${name} must be a positive integer, but is ${inspect(value)}`);
    }
  }
  if (!(Number.isFinite(radius) && radius > 0)) {
    throw new RangeError(`radius must be a finite number above 0, but is ${inspect(radius)}`);
  }

  const points = inputPoints.map((point) => Array.from(point));
  const random = seedrandom.alea(String(seed));
  switch (method) {
    case 'kmeans':
      return selectElbowFit(fitKMeansRange(points, maxClusters, random)).labels;
    case 'knn-kmeans':
      return selectElbowFit(fitKMeansRange(computeNeighborhoodMeans(points, neighbours), maxClusters, random)).labels;
    case 'gmm': {
      const initialFits = fitKMeansRange(points, maxClusters, random);
      return selectElbowFit(initialFits.map(({ labels }) => fitMixture(points, labels, dimensions))).labels;
    }
    case 'dbscan': {
      // Each noise point keeps a unique label.
      const labels = points.map((_, i) => -1 - i);
      new densityClustering.DBSCAN().run(points, radius, minPoints).forEach((members, cluster) => {
        for (const member of members) labels[member] = cluster;
      });
      return renumberLabels(labels);
    }
    case 'random': {
      const clusterCount = Math.min(maxClusters, 2 + Math.floor(random() * (maxClusters - 1)));
      return renumberLabels(points.map(() => Math.floor(random() * clusterCount)));
    }
  }
}
