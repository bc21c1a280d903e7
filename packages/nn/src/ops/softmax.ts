import * as tf from '@tensorflow/tfjs-core';
import { runFused } from '../core/fused.ts';

export interface SoftmaxOptions {
  scale?: number;
  /** A constant that broadcasts to x. */
  bias?: tf.Tensor;
}

/** softmax(scale · x + bias) over the last axis. */
export function softmax<T extends tf.Tensor>(x: T, { scale = 1, bias }: SoftmaxOptions = {}): T {
  return runFused('scaledSoftmax', [x], { scale, bias }, () => {
    const scaled = scale === 1 ? x : tf.mul<T>(x, scale);
    return tf.softmax(bias ? tf.add<T>(scaled, bias) : scaled);
  });
}
