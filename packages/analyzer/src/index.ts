export { loadAnalyzer, type AnalyzeOptions, type Analyzer } from './inference/analyzer.ts';
export { ModelExistsError } from './checkpoint/destination.ts';
export type { Evaluation, Mistake, SpanScores } from './inference/evaluation.ts';
export type { ModelInfo } from './checkpoint/manifest.ts';
export { MODEL_NAMES, type ComputeOptions, type Data, type DataOptions, type ModelName } from './core/options.ts';
export type * from './core/results.ts';
export { SETTINGS_SCHEMAS, type EpochReport, type TrainOptions, type ValidationScores } from './train/train-options.ts';
export { train } from './train/train.ts';
