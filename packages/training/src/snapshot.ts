import * as tf from '@tensorflow/tfjs-core';
import type { History } from './history.ts';
import type { Trainer, TrainerState } from './trainer.ts';

/** The part of a snapshot that is not tensors. It is JSON-serializable if the epoch reports are. */
export interface SnapshotState {
  trainer: TrainerState;
  history: History<unknown>;
  /** For each of the best epoch's weights, the name of the tensor that holds it. Empty without `restoreBest`. */
  bestWeightNames: string[];
}

/** A training run at the end of an epoch. */
export interface Snapshot {
  state: SnapshotState;
  /** Returns a new tensor, which the caller owns. */
  readTensor(name: string): tf.Tensor;
  close(): void;
}

/** Storage for the latest snapshot of one run: one model, dataset, training config and seed. */
export interface SnapshotStore {
  load(): Promise<Snapshot | undefined>;
  /** Replaces the stored snapshot. The arguments are valid only until the promise resolves or rejects. */
  save(state: SnapshotState, tensors: ReadonlyMap<string, tf.Tensor>): Promise<void>;
}

interface LoopState<Report> {
  history: History<Report>;
  bestWeights: tf.Tensor[];
}

type StatefulTrainer = Pick<Trainer<unknown>, 'variables' | 'moments' | 'getState' | 'setState'>;

const nameTensors = <T>(prefix: string, tensors: T[]): [string, T][] =>
  tensors.map((tensor, index) => [`${prefix}.${index}`, tensor]);

const nameVariables = ({ variables, moments }: StatefulTrainer): [string, tf.Variable][] => [
  ...nameTensors('weights', variables),
  ...nameTensors('moments', moments),
];

export function saveSnapshot(
  store: SnapshotStore,
  trainer: StatefulTrainer,
  { history, bestWeights }: LoopState<unknown>,
): Promise<void> {
  // If the latest epoch is the best, its weights are stored once.
  const isLatestBest = history.bestEpoch === history.epochs.length - 1;
  const namedBestWeights = nameTensors(isLatestBest ? 'weights' : 'best', bestWeights);
  return store.save(
    { trainer: trainer.getState(), history, bestWeightNames: namedBestWeights.map(([name]) => name) },
    new Map([...namedBestWeights, ...nameVariables(trainer)]),
  );
}

/** Assigns the snapshot to `trainer` and closes it. The caller owns the returned `bestWeights`. */
export function restoreSnapshot<Report>(
  snapshot: Snapshot,
  trainer: StatefulTrainer,
): LoopState<Report> & { step: number } {
  const { state } = snapshot;
  try {
    for (const [name, variable] of nameVariables(trainer)) tf.tidy(() => variable.assign(snapshot.readTensor(name)));
    trainer.setState(state.trainer);
    return {
      history: state.history as History<Report>,
      bestWeights: tf.tidy(() => state.bestWeightNames.map((name) => snapshot.readTensor(name))),
      step: state.trainer.stepCount,
    };
  } finally {
    snapshot.close();
  }
}
