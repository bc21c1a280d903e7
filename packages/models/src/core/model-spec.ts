import type { Sentence } from '@aspectgraph/datasets';
import type { Encoder, WordVectors } from '@aspectgraph/encoders';
import type { Classes, Example, Model } from '@aspectgraph/training';
import type { z } from 'zod';

/** The value of the `encoder` setting for a run without an encoder. */
export const NO_ENCODER = 'none';

export type ResourceName = 'encoder' | 'wordVectors' | 'trees';

/** The loaded resources that `ModelSpec.requires` listed. */
export interface Resources {
  encoder?: Encoder;
  wordVectors?: WordVectors;
  /** With `trees`: the dependency types that get an embedding. The trees themselves are in the sentences. */
  relations?: readonly string[];
}

export interface ModelOptions {
  classCount: number;
  seed: number;
  /** The caller restores the weights from a checkpoint, so the model may skip their random initialization. */
  skipInitialization?: boolean;
}

export interface DisposableModel<Input = unknown, Label extends Classes = Classes> extends Model<Input, Label> {
  /** Frees the weights, the encoder and the word vectors. */
  dispose(): void;
}

/** The definition of a model. Only `createModel` may load TensorFlow.js. */
export interface ModelSpec<
  Settings extends object = object,
  Input = unknown,
  Label extends Classes = Classes,
  Instance extends DisposableModel<Input, Label> = DisposableModel<Input, Label>,
> {
  /** The identifier in commands, presets and records. */
  name: string;
  /** The display name in tables. Default: `name`. */
  title?: string;
  /** Whether the model has one input for each aspect or for each sentence. It scales time estimates. Default: `aspect`. */
  inputUnit?: 'aspect' | 'sentence';
  /** The model's hyperparameters, each with a default. */
  settingsSchema: z.ZodObject & z.ZodType<Settings>;
  /** The names of the settings that have no effect under `settings`, and so do not distinguish runs. */
  getInactiveSettings?(settings: Settings): readonly string[];
  /** The resources to load. `settings.encoder` is the run's encoder, which may be `NO_ENCODER`. */
  requires(settings: Settings & { encoder?: string }): ResourceName[];
  /** Creates the model on the active backend. It takes ownership of `resources`, unless it throws. */
  createModel(resources: Resources, settings: Settings, options: ModelOptions): Instance | Promise<Instance>;
  /** Encodes the sentences. Each aspect, in order, gets its polarity's index in `classes`. Default: `POLARITIES`. */
  createExamples(
    model: Instance,
    sentences: readonly Sentence<string>[],
    classes?: readonly string[],
  ): Example<Input, Label>[];
}
