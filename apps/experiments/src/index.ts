export type { RunRecord } from './runs/record.ts';
export { loadTrainedModel, type AspectPrediction, type TrainedModel } from './checkpoints/trained-model.ts';
export type { Range, Sweep } from './sweeps/schema.ts';
export type { RankedConfiguration, Summary } from './sweeps/rank.ts';
export { runSweep, type SweepOptions, type SweepResult } from './sweeps/run-sweep.ts';
