import * as tf from '@tensorflow/tfjs-core';
import { runFused } from '../core/fused.ts';
import { uploadIndices, type Indices } from '../core/row-indices.ts';

/** The rows of a [rows, D] table at `ids`: [ids.length, D]. */
export function gatherRows(table: tf.Tensor, ids: Indices): tf.Tensor2D {
  return tf.tidy(() => {
    const options = uploadIndices(ids, table.shape[0]);
    return runFused('gatherRows', [table], options, () => tf.gather(table, options.indices) as tf.Tensor2D);
  });
}
