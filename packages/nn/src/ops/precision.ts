import * as tf from '@tensorflow/tfjs-core';
import { runFused } from '../core/fused.ts';

// TensorFlow.js has one floating-point type, but a backend may store a tensor of that type as bfloat16.
// Where it does not, both functions return the values unchanged.

/** The tensor in the precision that the backend multiplies matrices in. */
export function workingPrecision<T extends tf.Tensor>(x: T): T {
  return runFused('convert', [x], { to: 'working' }, () => tf.clone(x));
}

/** The tensor stored as float32. */
export function fullPrecision<T extends tf.Tensor>(x: T): T {
  return runFused('convert', [x], { to: 'full' }, () => tf.clone(x));
}
