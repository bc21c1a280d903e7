import { checkPoints, type Points } from '@aspectgraph/metrics';
import { checkChoice, checkRowCount } from './checks.ts';
import { computeDistances, METRICS, parseDistances, type Metric, type SquareMatrix } from './distances.ts';
import { LINKAGE_METHODS, type LinkageMethod, type Merge } from './merges.ts';
import { agglomerateWithMlHclust } from './ml-hclust.ts';
import { agglomerateWithChain } from './nn-chain.ts';

export const LINKAGE_ALGORITHMS = ['ml-hclust', 'nn-chain'] as const;
export type LinkageAlgorithm = (typeof LINKAGE_ALGORITHMS)[number];

/** ml-hclust takes cubic time, so larger inputs default to the nearest-neighbor chain. */
const MAX_DEFAULT_ML_HCLUST_POINTS = 128;

export interface LinkageOptions {
  method?: LinkageMethod;
  /** Ward with `cosine` applies Ward's update to cosine distances, and is then not a variance criterion. */
  metric?: Metric;
  /** Default: `ml-hclust` for up to 128 points, and `nn-chain` above. They may break ties differently. */
  algorithm?: LinkageAlgorithm;
}

/** The method and metric that HyperABSA uses. */
export const DEFAULT_LINKAGE: Readonly<{ method: LinkageMethod; metric: Metric }> = Object.freeze({
  method: 'ward',
  metric: 'euclidean',
});

/** Clusters n points bottom-up (HyperABSA, Section 3.2). Returns the n − 1 merges, lowest first, numbered as in SciPy. */
export function linkage(points: Points, { metric = DEFAULT_LINKAGE.metric, ...options }: LinkageOptions = {}): Merge[] {
  checkChoice('metric', metric, METRICS);
  checkRowCount('points', points);
  checkPoints(points);
  return agglomerate(computeDistances(points, metric), options);
}

/** `linkage` for a square distance matrix. Uses the upper triangle; the lower must match it up to rounding. */
export function linkageFromDistances(
  distances: readonly ArrayLike<number>[],
  options: Omit<LinkageOptions, 'metric'> = {},
): Merge[] {
  checkRowCount('distances', distances);
  return agglomerate(parseDistances(distances), options);
}

function agglomerate(distances: SquareMatrix, options: Omit<LinkageOptions, 'metric'>): Merge[] {
  const defaultAlgorithm = distances.n <= MAX_DEFAULT_ML_HCLUST_POINTS ? 'ml-hclust' : 'nn-chain';
  const { method = DEFAULT_LINKAGE.method, algorithm = defaultAlgorithm } = options;
  checkChoice('method', method, LINKAGE_METHODS);
  checkChoice('algorithm', algorithm, LINKAGE_ALGORITHMS);
  return (algorithm === 'ml-hclust' ? agglomerateWithMlHclust : agglomerateWithChain)(distances, method);
}
