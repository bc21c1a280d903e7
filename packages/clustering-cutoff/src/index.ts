export { MAX_POINTS } from './checks.ts';
export { cutTree } from './cut-tree.ts';
export {
  adaptiveCutoff,
  CUTOFF_VARIANTS,
  DEFAULT_CUTOFF,
  type Cutoff,
  type CutoffOptions,
  type CutoffVariant,
} from './cutoff.ts';
export { METRICS, type Metric } from './distances.ts';
export { FLAT_METHODS, flatClusters, type FlatMethod, type FlatOptions } from './flat-clusters.ts';
export { pointsFromGram } from './gram.ts';
export {
  DEFAULT_LINKAGE,
  linkage,
  linkageFromDistances,
  LINKAGE_ALGORITHMS,
  type LinkageAlgorithm,
  type LinkageOptions,
} from './linkage.ts';
export { LINKAGE_METHODS, type LinkageMethod, type Merge } from './merges.ts';
