import { linear, softmax } from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';
import { applyRelativeShift } from '../../core/relative-shift.ts';

/** The five projections are [inputs, outputs] and have no bias. The heads are concatenated along D. */
export interface RelativeAttention {
  query: tf.Tensor;
  key: tf.Tensor;
  value: tf.Tensor;
  distanceKey: tf.Tensor;
  output: tf.Tensor;
  /** [2, D]: s₊ for a key in the query's segment, and s₋ for any other. */
  segmentKeys: tf.Tensor;
  /** [D]: u */
  contentBias: tf.Tensor;
  /** [D]: v */
  distanceBias: tf.Tensor;
  /** [D]: b */
  segmentBias: tf.Tensor;
}

/** What all layers share for one batch. */
export interface RelativeContext {
  headCount: number;
  /** [2L, D], from `createDistanceEncodings`. */
  distances: tf.Tensor;
  /** [B, L, L]: 1 where two tokens are in different segments, and otherwise 0. */
  acrossSegments: tf.Tensor;
  /** [B, 1, L]: added to the scores, to mask the padding. */
  padding?: tf.Tensor;
  /** Applied to the attention weights. */
  dropout: (weights: tf.Tensor) => tf.Tensor;
}

/** [2L, D]: the sines and then the cosines of the distances i − j from L down to 1 − L. */
export function createDistanceEncodings(length: number, hiddenSize: number): tf.Tensor2D {
  const half = hiddenSize / 2;
  const values = new Float32Array(2 * length * hiddenSize);
  for (let column = 0; column < half; column++) {
    const frequency = 10_000 ** (-column / half);
    for (let row = 0; row < 2 * length; row++) {
      values[row * hiddenSize + column] = Math.sin((length - row) * frequency);
      values[row * hiddenSize + half + column] = Math.cos((length - row) * frequency);
    }
  }
  return tf.tensor2d(values, [2 * length, hiddenSize]);
}

/**
 * Attention with relative positions (Dai et al., 2019) and relative segments (Yang et al., 2019), [B, L, D] → [B, L, D].
 * Query i gives key j the score ((qᵢ + u)·kⱼ + (qᵢ + v)·rᵢ₋ⱼ + (qᵢ + b)·sᵢⱼ) / √(D/H).
 */
export function applyRelativeAttention(
  x: tf.Tensor3D,
  weights: RelativeAttention,
  context: RelativeContext,
): tf.Tensor3D {
  const [batchSize, length, hiddenSize] = x.shape;
  const { headCount, padding } = context;
  const headDim = hiddenSize / headCount;
  return tf.tidy(() => {
    const zeroBias = tf.zeros([hiddenSize]);
    const project = <T extends tf.Tensor>(rows: T, weight: tf.Tensor): T => linear(rows, { weight, bias: zeroBias });
    // [H, rows, D/H]. With the head axis first, shared keys need one matmul per head for the whole batch.
    const splitHeads = (rows: tf.Tensor): tf.Tensor =>
      tf.transpose(tf.reshape(rows, [-1, headCount, headDim]), [1, 0, 2]);
    const splitSequences = (rows: tf.Tensor): tf.Tensor => tf.reshape(rows, [headCount, batchSize, length, -1]);
    const computeDots = (queries: tf.Tensor, keys: tf.Tensor): tf.Tensor => tf.matMul(queries, keys, false, true);

    const [query, key, value] = [weights.query, weights.key, weights.value].map((weight) =>
      splitHeads(project(x, weight)),
    );
    const addQueryBias = (bias: tf.Tensor): tf.Tensor => tf.add(query, splitHeads(bias));

    const content = computeDots(splitSequences(addQueryBias(weights.contentBias)), splitSequences(key));
    const distanceKeys = splitHeads(project(context.distances, weights.distanceKey));
    const distance = splitSequences(
      applyRelativeShift(computeDots(addQueryBias(weights.distanceBias), distanceKeys), length),
    );
    // The softmax ignores what is added to all of a query's scores, so only s₋ − s₊ counts.
    const [within, across] = tf.unstack(weights.segmentKeys);
    const crossing = splitSequences(computeDots(addQueryBias(weights.segmentBias), splitHeads(tf.sub(across, within))));
    const segment = tf.mul(crossing, context.acrossSegments);

    const scores = tf.mul(tf.add(tf.add(content, distance), segment), 1 / Math.sqrt(headDim));
    const attended = tf.matMul(
      context.dropout(softmax(padding ? tf.add(scores, padding) : scores)),
      splitSequences(value),
    );
    return project(tf.reshape<tf.Rank.R3>(tf.transpose(attended, [1, 2, 0, 3]), x.shape), weights.output);
  });
}
