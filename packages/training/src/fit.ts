import type { EpochStatistics, History } from './history.ts';
import { trainAndSelect, type FitOptions } from './loop.ts';
import type { Classes, Example, Model } from './model.ts';
import { evaluate, type Scores } from './predict.ts';

export interface Splits<Input, Label = number> {
  train: readonly Example<Input, Label>[];
  /** Used to select the best epoch. */
  validation: readonly Example<Input, Label>[];
  /** Scored after each epoch for reporting. It does not affect selection. */
  test?: readonly Example<Input, Label>[];
}

interface EpochScores {
  validation: Scores;
  test?: Scores;
}

export type EpochResult = EpochStatistics & EpochScores;

export interface FitResult extends History<EpochScores> {
  /** The best epoch's class probabilities for each test label. */
  testProbabilities: number[][];
}

interface EpochHook {
  /** Called once an epoch is scored, while the model has that epoch's weights. */
  onEpoch?: (epoch: number, validation: Scores) => Promise<void>;
}

/** Trains a classifier and selects the epoch with the best macro F1 on validation. */
export async function fit<Input, Label extends Classes = number>(
  model: Model<Input, Label>,
  { train, validation, test = [] }: Splits<Input, Label>,
  { onEpoch, ...options }: FitOptions & EpochHook = {},
): Promise<FitResult> {
  if (validation.length === 0) throw new Error('There are no validation examples to choose an epoch by.');
  const probabilitiesByEpoch: number[][][] = [];

  async function assess(epoch: number): Promise<EpochScores> {
    const { scores } = await evaluate(model, validation);
    const testResult = test.length > 0 ? await evaluate(model, test) : undefined;
    probabilitiesByEpoch.push(testResult?.probabilities ?? []);
    await onEpoch?.(epoch, scores);
    return { validation: scores, test: testResult?.scores };
  }

  const history = await trainAndSelect(model, train, { assess, merit: (epoch) => epoch.validation.macroF1 }, options);
  return { ...history, testProbabilities: probabilitiesByEpoch[history.bestEpoch] };
}
