import * as tf from '@tensorflow/tfjs-core';
import { runFused } from '../core/fused.ts';

export interface LayerNorm {
  /** [D] */
  weight: tf.Tensor;
  /** [D] */
  bias: tf.Tensor;
  epsilon: number;
}

/** Layer normalization (Ba et al., 2016) over the last axis, in float32: weight · (x − μ) / √(σ² + ε) + bias. */
export function layerNorm<T extends tf.Tensor>(x: T, { weight, bias, epsilon }: LayerNorm): T {
  return runFused('layerNorm', [x, weight, bias], { epsilon }, () => {
    const centered = tf.sub(x, tf.mean(x, -1, true));
    const variance = tf.mean(tf.square(centered), -1, true);
    return tf.add<T>(tf.mul(tf.mul(centered, tf.rsqrt(tf.add(variance, epsilon))), weight), bias);
  });
}
