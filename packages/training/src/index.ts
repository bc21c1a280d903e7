export { batchesByLength, batchesByTokens } from './batches.ts';
export { fit, type EpochResult, type FitResult, type Splits } from './fit.ts';
export { trainAndSelect } from './loop.ts';
export type { EpochStatistics, FitOptions, History, Progress, Selection } from './loop.ts';
export type { Classes, Classifier, Example, Model, Trainable } from './model.ts';
export { evaluate, predict, type Scores } from './predict.ts';
export { recipe, type Recipe } from './recipe.ts';
export type { Snapshot, SnapshotState, SnapshotStore } from './snapshot.ts';
export { createTrainer, type Trainer } from './trainer.ts';
