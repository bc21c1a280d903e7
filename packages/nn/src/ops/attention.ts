import * as tf from '@tensorflow/tfjs-core';
import { runWithMask, type BoundDropout } from './dropout.ts';
import { softmax } from './softmax.ts';
import { rearrange } from './unsaved.ts';

/** Added to a score to mask it in a softmax. It is finite, so that a fully masked row gives no NaN. */
export const MASKED = -1e9;

/** [B, 1, 1, L]: the bias that hides each sequence's padding from attention. Undefined if there is no padding. */
export function paddingBias(lengths: readonly number[], paddedLength: number): tf.Tensor4D | undefined {
  if (lengths.every((length) => length === paddedLength)) return undefined;
  const bias = new Float32Array(lengths.length * paddedLength);
  lengths.forEach((length, row) => bias.fill(MASKED, row * paddedLength + length, (row + 1) * paddedLength));
  return tf.tensor4d(bias, [lengths.length, 1, 1, paddedLength]);
}

export interface AttentionOptions {
  heads: number;
  /** A constant that is added to the scores, which are [B, H, L, L]. */
  bias?: tf.Tensor4D;
  /** Applied to the attention weights. */
  dropout?: BoundDropout;
}

/**
 * Multi-head attention (Vaswani et al., 2017, Eq. 1): softmax(Q Kᵀ / √(D/H) + bias) V. Takes concatenated Q, K and V as
 * [B, L, 3D], and returns the concatenated heads as [B, L, D].
 */
export function selfAttention(queryKeyValue: tf.Tensor3D, { heads, bias, dropout }: AttentionOptions): tf.Tensor3D {
  const [batchSize, length, tripleWidth] = queryKeyValue.shape;
  const headDim = tripleWidth / 3 / heads;
  if (!Number.isInteger(headDim)) {
    throw new RangeError(
      `The last axis of queryKeyValue must be a multiple of 3 · ${heads} heads, but is ${tripleWidth}.`,
    );
  }
  const scale = 1 / Math.sqrt(headDim);
  const size = batchSize * heads * length * length;
  return runWithMask('attention', [queryKeyValue], { heads, scale, bias }, { dropout, size }, (drop) => {
    const splitShape = [batchSize, length, 3, heads, headDim];
    const stackedShape = [3, batchSize, heads, length, headDim];
    const [query, key, value] = tf.unstack(rearrange(queryKeyValue, splitShape, [2, 0, 3, 1, 4], stackedShape));
    const scores = tf.matMul(query, key, false, true);
    const hiddenStates = tf.matMul(drop(softmax(scores, { scale, bias })), value);
    return rearrange(
      hiddenStates,
      hiddenStates.shape,
      [0, 2, 1, 3],
      [batchSize, length, heads * headDim],
    ) as tf.Tensor3D;
  });
}
