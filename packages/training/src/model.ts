import type { Dropout, ParameterGroup, SeededRandom } from '@aspectgraph/nn';
import type * as tf from '@tensorflow/tfjs-core';
import type { TrainingConfig } from './recipe.ts';

/** A class index, or one for each part of an input, such as each aspect of a sentence. */
export type Classes = number | readonly number[];

export interface Example<Input, Label = number> {
  input: Input;
  label: Label;
}

/** The interface that the training loop requires of a model. */
export interface Trainable<Input, Label> {
  /** The number of tokens in an input. Inputs of similar length are batched together. */
  lengthOf(input: Input): number;
  /** The variables to train on these inputs, with their peak learning rates. */
  parameterGroups(trainingInputs: readonly Input[], config: TrainingConfig): ParameterGroup[];
  /** The mean training loss of a batch. */
  loss(batch: readonly Example<Input, Label>[], dropout: Dropout): tf.Scalar;
  /** The current values of learned scalars to record in the history, by name. */
  learned?(): Record<string, number>;
  /** The random streams that `loss` samples from, other than dropout. A resumed run restores their positions. */
  readonly randomStreams?: readonly SeededRandom[];
}

/** The interface that prediction requires of a classifier. */
export interface Classifier<Input> {
  lengthOf(input: Input): number;
  /** How many labels an input gets. Default: 1. */
  labelCount?(input: Input): number;
  /** Returns [labels, classes] in input order, without dropout. */
  logits(inputs: readonly Input[]): tf.Tensor2D;
}

/** A classifier that can be trained. */
export interface Model<Input, Label extends Classes = number> extends Trainable<Input, Label>, Classifier<Input> {}
