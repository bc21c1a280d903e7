import * as tf from '@tensorflow/tfjs-core';

/**
 * Turns each query's scores by distance, [N, L, 2L], into its scores by key, [N, L, L]. Key j of query i is in column
 * L − i + j, so reading the values from the Lth on, in rows that are one shorter, aligns the keys.
 */
export function applyRelativeShift(scores: tf.Tensor, length: number): tf.Tensor {
  const shifted = tf.slice(tf.reshape(scores, [-1, 2 * length * length]), [0, length]);
  return tf.slice(tf.reshape(shifted, [-1, length, 2 * length - 1]), [0, 0, 0], [-1, -1, length]);
}
