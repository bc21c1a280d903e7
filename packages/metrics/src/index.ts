export { checkPoints, type Label, type Points } from './checks.ts';
export type { ClassOptions } from './classes.ts';
export {
  accuracy,
  classScores,
  confusionMatrix,
  macroF1,
  type ClassScore,
  type ConfusionMatrix,
} from './classification.ts';
export { daviesBouldin, silhouette } from './cluster-quality.ts';
export { computeGapPValue, scoreGaps, type Gap, type GapOptions, type PairedRuns } from './gap.ts';
export { macroAuc, rocCurve, type RocCurve } from './roc.ts';
export { meanAndStd } from './summary.ts';
