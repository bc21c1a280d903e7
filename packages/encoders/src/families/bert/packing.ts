import { gatherRows, ROW_STEP, uploadIndices } from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';

/** Packing and padding the rows costs about this fraction of a layer. */
const MIN_PADDING_FRACTION = 0.03;
/** Matrix products are compiled for each row count, so counts are rounded up to few distinct values. */
const LARGE_BATCH = { minTokens: 1024, step: 4 * ROW_STEP };

/** The rows that a batch's dense layers work on. Only attention needs the padded form. */
export interface Packing {
  /** Each row's index in the padded form: sequence · L + position. A position past the sequence's end is padding. */
  paddedIndices: number[];
  /** [rows, D] → [B, L, D] */
  pad(x: tf.Tensor): tf.Tensor3D;
  /** [B, L, D] → [rows, D] */
  pack(x: tf.Tensor): tf.Tensor;
  /** Reshapes the embeddings, [rows, D], to the layout that `pad` expects. */
  arrange(x: tf.Tensor2D): tf.Tensor;
}

/**
 * Omits a batch's padding from the rows, unless `keepsPadding` is set or there is less than `MIN_PADDING_FRACTION`.
 * Call it inside `tf.tidy`.
 */
export function planPacking(lengths: readonly number[], maxLength: number, keepsPadding = false): Packing {
  const paddedCount = lengths.length * maxLength;
  const reshapeToPadded = (x: tf.Tensor): tf.Tensor3D => tf.reshape(x, [lengths.length, maxLength, -1]);
  const tokenCount = lengths.reduce((a, b) => a + b);
  const step = tokenCount < LARGE_BATCH.minTokens ? ROW_STEP : LARGE_BATCH.step;
  const rowCount = step * Math.ceil(tokenCount / step);
  // Extra rows and padding positions repeat the first token. Nothing reads their results.
  const packedIndices = new Array<number>(paddedCount).fill(0);
  if (keepsPadding || rowCount > (1 - MIN_PADDING_FRACTION) * paddedCount) {
    return {
      paddedIndices: packedIndices.map((_, index) => index),
      pad: (x) => x as tf.Tensor3D,
      pack: (x) => x,
      arrange: reshapeToPadded,
    };
  }

  const paddedIndices: number[] = [];
  lengths.forEach((length, sequence) => {
    for (let index = sequence * maxLength; index < sequence * maxLength + length; index++)
      packedIndices[index] = paddedIndices.push(index) - 1;
  });
  while (paddedIndices.length < rowCount) paddedIndices.push(0);
  const [padIndices, packIndices] = [uploadIndices(packedIndices, rowCount), uploadIndices(paddedIndices, paddedCount)];
  return {
    paddedIndices,
    pad: (x) => reshapeToPadded(gatherRows(x, padIndices)),
    pack: (x) => gatherRows(tf.reshape(x, [paddedCount, -1]), packIndices),
    arrange: (x) => x,
  };
}
