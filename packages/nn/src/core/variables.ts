import * as tf from '@tensorflow/tfjs-core';
import { BLANK, type Random } from './random.ts';

/** Returns a trainable variable with the value of `create`, and disposes all intermediate tensors. */
export function toVariable(create: () => tf.Tensor): tf.Variable {
  return tf.tidy(() => tf.variable(create()));
}

/** A trainable variable, uniform in ±bound. */
export function createUniformVariable(shape: number[], bound: number, random: Random): tf.Variable {
  if (random === BLANK) return toVariable(() => tf.fill(shape, 0));
  const values = new Float32Array(tf.util.sizeFromShape(shape));
  for (let i = 0; i < values.length; i++) values[i] = (2 * random.uniform() - 1) * bound;
  return toVariable(() => tf.tensor(values, shape));
}

/** The variables anywhere inside nested arrays and objects of weights. */
export function variablesIn(weights: object): tf.Variable[] {
  return tf.tensor_util
    .getTensorsInContainer(weights as tf.TensorContainer)
    .filter((tensor) => tensor instanceof tf.Variable);
}
