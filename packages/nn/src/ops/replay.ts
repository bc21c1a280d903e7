import * as tf from '@tensorflow/tfjs-core';
import { createDropout, noDropout, type Dropout } from './dropout.ts';
import { getNativeKernels, runFused } from '../core/fused.ts';

/** Each shape is captured separately, so lengths are bucketed. */
const LENGTH_STEP = 8;

/** A sequence of operations that depends only on the shapes of `x` and `constants`. */
export interface Subgraph<Constants extends (tf.Tensor | undefined)[]> {
  /** The same object whenever the operations are the same. */
  owner: object;
  x: tf.Tensor;
  /** The inputs that get no gradient. */
  constants: Constants;
  weights: tf.Tensor[];
  dropout: Dropout;
}

/** The length to pad sequences to, if the backend replays. */
export function replayedLength(maxLength: number): number | undefined {
  return getNativeKernels().replay && LENGTH_STEP * Math.ceil(maxLength / LENGTH_STEP);
}

/**
 * Runs `compute`, whose kernels a backend may capture once and replay as one launch. `compute` must use no tensor other
 * than its arguments and `weights`, and must neither download nor upload values.
 */
export function replayable<Constants extends (tf.Tensor | undefined)[]>(
  { owner, x, constants, weights, dropout }: Subgraph<Constants>,
  compute: (x: tf.Tensor, constants: Constants, dropout: Dropout) => tf.Tensor,
): tf.Tensor {
  const referenceImplementation = (): tf.Tensor => compute(x, constants, dropout);
  if (!dropout.sampleMask) return tf.tidy(referenceImplementation);
  const options = {
    owner,
    constants,
    sampleMask: dropout === noDropout ? undefined : dropout.sampleMask,
    compute: (input: tf.Tensor, constantInputs: (tf.Tensor | undefined)[], sampleMask?: Dropout['sampleMask']) =>
      compute(input, constantInputs as Constants, sampleMask ? createDropout(sampleMask) : noDropout),
  };
  return runFused('replay', [x, ...weights], options, referenceImplementation);
}
