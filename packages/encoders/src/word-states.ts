import { gatherRows, segmentMean } from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';
import type { WordEncoding } from './core/encoding.ts';

/**
 * Each word's vector as the mean of its subwords'. `tokens` is the encoder's [B, L, D] for `batch`, and the result is
 * [N, D], with the sentences' words concatenated. A word that has no subword gets zeros.
 */
export function wordStates(tokens: tf.Tensor3D, batch: readonly WordEncoding[]): tf.Tensor2D {
  const [, length, hiddenSize] = tokens.shape;
  const rows: number[] = [];
  const segmentIds: number[] = [];
  let wordCount = 0;
  batch.forEach(({ firstSubword, subwordCounts }, sentence) => {
    let row = sentence * length + firstSubword;
    for (const count of subwordCounts) {
      for (let subword = 0; subword < count; subword++) {
        rows.push(row++);
        segmentIds.push(wordCount);
      }
      wordCount++;
    }
  });
  if (rows.length === 0) return tf.zeros([wordCount, hiddenSize]);
  return tf.tidy(() => segmentMean(gatherRows(tf.reshape(tokens, [-1, hiddenSize]), rows), segmentIds, wordCount));
}
