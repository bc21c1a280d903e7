import * as tf from '@tensorflow/tfjs-core';
import { gatherRows } from './gather.ts';
import { getNativeKernels, runFused } from '../core/fused.ts';
import { fullPrecision } from './precision.ts';
import { uploadIndices, type Indices, type RowIndices } from '../core/row-indices.ts';

// Each of N rows belongs to one of `segmentCount` segments, in any order: a graph's edges to their nodes, or subwords
// to their words. The cost is O(N) regardless of the segment sizes.

/** The sum of each segment's rows, in float32: [N, D] → [segmentCount, D]. An empty segment gives zeros. */
export function segmentSum(rows: tf.Tensor2D, segments: Indices, segmentCount: number): tf.Tensor2D {
  const [length, width] = rows.shape;
  return tf.tidy(() => {
    const options = uploadSegments(segments, segmentCount, length);
    const { indices } = options;
    // Not tf.unsortedSegmentSum, which wasm lacks. scatterND has no gradient of its own.
    const referenceImplementation = tf.customGrad<tf.Tensor2D>((_, save) => {
      (save as tf.GradSaveFunc)([indices]);
      return {
        value: tf.scatterND<tf.Rank.R2>(tf.reshape(indices, [length, 1]), rows, [segmentCount, width]),
        gradFunc: (gradient: tf.Tensor2D, [savedIndices]: tf.Tensor[]) => tf.gather(gradient, savedIndices),
      };
    });
    return runFused('segmentSum', [rows], options, () => referenceImplementation(rows));
  });
}

/** The mean of each segment's rows: [N, D] → [segmentCount, D]. An empty segment gives zeros. */
export function segmentMean(rows: tf.Tensor2D, segments: readonly number[], segmentCount: number): tf.Tensor2D {
  const sizes = new Float32Array(segmentCount);
  for (const segment of segments) sizes[segment]++;
  const reciprocals = sizes.map((size) => 1 / Math.max(1, size));
  return tf.tidy(() => {
    const scales = tf.tensor2d(reciprocals, [segmentCount, 1]);
    return tf.mul(segmentSum(rows, segments, segmentCount), scales);
  });
}

/** A softmax within each segment, in full precision: [N, 1] → [N, 1]. */
export function segmentSoftmax(scores: tf.Tensor2D, segments: Indices, segmentCount: number): tf.Tensor2D {
  return tf.tidy(() => {
    const segmentIds = uploadSegments(segments, segmentCount, scores.shape[0]);
    const maxima = (getNativeKernels().broadcastSegmentMax ?? broadcastSegmentMax)(scores, segmentIds);
    const powers = tf.exp(tf.sub<tf.Tensor2D>(fullPrecision(scores), maxima));
    return tf.div(powers, gatherRows(segmentSum(powers, segmentIds, segmentCount), segmentIds));
  });
}

function uploadSegments(segments: Indices, segmentCount: number, rowCount: number): RowIndices {
  const segmentIds = uploadIndices(segments, segmentCount);
  if (segmentIds.indices.size === rowCount) return segmentIds;
  throw new Error(`segments has length ${segmentIds.indices.size}, but the input has ${rowCount} rows.`);
}

/** TensorFlow.js has no segment maximum, so this one is computed on the host. */
function broadcastSegmentMax(scores: tf.Tensor2D, { indices, rowCount }: RowIndices): tf.Tensor {
  const segmentIds = indices.dataSync();
  const maxima = new Float32Array(rowCount).fill(-Infinity);
  scores.dataSync().forEach((score, row) => (maxima[segmentIds[row]] = Math.max(maxima[segmentIds[row]], score)));
  return tf.tensor2d(
    Float32Array.from(segmentIds, (segment) => maxima[segment]),
    scores.shape,
  );
}
