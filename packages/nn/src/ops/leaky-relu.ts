import * as tf from '@tensorflow/tfjs-core';
import { withGradient } from '../core/custom-gradient.ts';

/** `tf.leakyRelu`, whose gradient is a product here instead of a much slower selection. */
export function leakyRelu<T extends tf.Tensor>(x: T, slope: number): T {
  return withGradient(
    [x],
    () => ({ value: tf.leakyRelu(x, slope), saved: [x] }),
    (gradient, [input]) => [tf.tidy(() => tf.mul(gradient, tf.step(input, slope)))],
  );
}
