import type { Dataset } from '@aspectgraph/datasets';
import type { z } from 'zod';
import type { SettingValues } from '../../common/setting-values.ts';
import type { Outcome, RunRecord, RunSpec } from '../record.ts';
import type { Resources } from '../resources.ts';
import type { RunOptions } from '../training/fit-run.ts';
import type { TrainingSession } from '../training/session.ts';

export { NO_ENCODER } from '@aspectgraph/models';

/** The names of a run's inputs. They contain no paths. */
export type Sources = Pick<RunRecord, 'encoder' | 'vectors' | 'treesFile' | 'corpusHasTrees'>;

/** A model with resolved settings and files on one dataset. Both methods load TensorFlow.js and use the active backend. */
export interface PreparedModel {
  /** The model's part of a `RunSpec`. Settings without effect are omitted, so that equivalent runs share a key. */
  spec: Pick<RunSpec, 'settings' | 'encoderRevision' | 'vectorsRevision' | 'treesRevision'>;
  sources: Sources;
  /** The number of characters encoded in training, which is roughly proportional to the run's duration. */
  work: number;
  /** Creates the untrained model with its examples. */
  createSession(seed: number): Promise<TrainingSession>;
  /** Creates a session, then trains and evaluates its model. */
  train(options: RunOptions): Promise<Outcome>;
}

/** A `ModelSpec` adapted to the app's settings and records. */
export interface ModelDefinition {
  /** Every setting that a preset, a row or `--set` can select: the inputs, the hyperparameters and the training config. */
  settings: z.ZodObject;
  /** Applies the defaults, and resolves the files that `settings` names. */
  prepare(settings: SettingValues, dataset: Dataset, resources: Resources): Promise<PreparedModel>;
  /** The display name of a run, such as `HGNN (GloVe 100-d)` or `ASGCN-BERT`. */
  getTitle(sources: Sources): string;
}
