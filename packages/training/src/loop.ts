import { setImmediate } from 'node:timers/promises';
import { getStepsPerRead } from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';
import { z } from 'zod';
import type { EpochStatistics, History } from './history.ts';
import type { Example, Trainable } from './model.ts';
import { recipe, type TrainingConfig } from './recipe.ts';
import { restoreSnapshot, saveSnapshot, type SnapshotStore } from './snapshot.ts';
import { createTrainer } from './trainer.ts';

export interface Progress {
  /** Counts from 0. */
  epoch: number;
  /** The steps done so far, over all epochs. */
  step: number;
  steps: number;
  loss: number;
  /** The tokens in this step, without padding. */
  tokens: number;
}

export interface FitOptions extends Partial<TrainingConfig> {
  /** Determines the batches and the dropout masks. */
  seed?: number;
  /** Whether the model ends with the best epoch's weights, at the cost of one more copy of them. Default: true. */
  restoreBest?: boolean;
  onProgress?: (progress: Progress) => void;
  /** Receives a snapshot after every epoch. If it already holds one, training resumes from it. */
  snapshotStore?: SnapshotStore;
}

/** How the best epoch is selected. */
export interface Selection<Report> {
  /** Scores the model as it is after an epoch. */
  assess(epoch: number): Promise<Report>;
  /** The score to maximize. It must come from validation data alone. */
  merit(report: Report): number;
}

const PATH_POINTS = 40;

/** Trains `model` for `epochs` epochs, and selects the one with the highest `merit`. */
export async function trainAndSelect<Input, Label, Report extends object>(
  model: Trainable<Input, Label>,
  examples: readonly Example<Input, Label>[],
  { assess, merit }: Selection<Report>,
  { seed = 1, restoreBest = true, onProgress, snapshotStore, ...settings }: FitOptions = {},
): Promise<History<Report>> {
  const parsed = recipe.strict().safeParse(settings);
  if (!parsed.success) throw new Error(`Invalid training settings:\n${z.prettifyError(parsed.error)}`);
  if (examples.length === 0) throw new Error('There are no training examples.');

  const trainer = createTrainer(model, examples, { ...parsed.data, seed });
  const { steps, variables } = trainer;
  let history: History<Report> = { bestEpoch: 0, epochs: [], path: [] };
  let bestWeights: tf.Tensor[] = [];
  let step = 0;

  async function trainEpoch(epoch: number): Promise<Pick<EpochStatistics, 'loss' | 'seconds' | 'tokens'>> {
    const start = performance.now();
    const total = { loss: 0, tokens: 0 };
    const batches = trainer.epoch();
    const pathInterval = Math.ceil(steps / PATH_POINTS);
    while (batches.length > 0) {
      // A chunk ends at the next point of `history.path`, which needs the weights of exactly that step.
      const chunk = batches.splice(0, Math.min(getStepsPerRead(), pathInterval - (step % pathInterval)));
      trainer.runSteps(chunk).forEach((loss, index) => {
        const tokens = chunk[index].reduce((sum, { input }) => sum + model.lengthOf(input), 0);
        total.loss += (loss * chunk[index].length) / examples.length;
        total.tokens += tokens;
        step++;
        if (model.learned && (step % pathInterval === 0 || step === steps)) {
          history.path.push({ ...model.learned(), step });
        }
        onProgress?.({ epoch, step, steps, loss, tokens });
      });
      await setImmediate();
    }
    return { ...total, seconds: (performance.now() - start) / 1000 };
  }

  try {
    const snapshot = await snapshotStore?.load();
    if (snapshot) ({ history, bestWeights, step } = restoreSnapshot<Report>(snapshot, trainer));
    for (let epoch = history.epochs.length; epoch < parsed.data.epochs; epoch++) {
      const trained = await trainEpoch(epoch);
      const report = await assess(epoch);
      if (epoch === 0 || merit(report) > merit(history.epochs[history.bestEpoch])) {
        history.bestEpoch = epoch;
        tf.dispose(bestWeights);
        bestWeights = restoreBest ? variables.map((variable) => tf.clone(variable)) : [];
      }
      history.epochs.push({
        ...trained,
        ...report,
        tensors: tf.memory().numTensors,
        residentBytes: process.memoryUsage.rss(),
        learned: model.learned?.() ?? {},
      });
      if (snapshotStore) await saveSnapshot(snapshotStore, trainer, { history, bestWeights });
    }
    bestWeights.forEach((weights, index) => variables[index].assign(weights));
    return history;
  } finally {
    tf.dispose(bestWeights);
    trainer.dispose();
  }
}
