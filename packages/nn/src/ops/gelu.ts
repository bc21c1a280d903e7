import * as tf from '@tensorflow/tfjs-core';
import { runFused } from '../core/fused.ts';

/** The exact GELU (Hendrycks and Gimpel, 2016): x · Φ(x). */
export function gelu<T extends tf.Tensor>(x: T): T {
  return runFused('gelu', [x], undefined, () => tf.mul<T>(tf.mul(x, 0.5), tf.add(tf.erf(tf.mul(x, Math.SQRT1_2)), 1)));
}
