import * as tf from '@tensorflow/tfjs-core';

/** Row indices on the device, which are known to be below `rowCount`. */
export interface RowIndices {
  indices: tf.Tensor1D;
  rowCount: number;
}

/** Row indices as an array, or from `uploadIndices`. */
export type Indices = readonly number[] | RowIndices;

/**
 * Validates row indices and puts them on the device; on a GPU, one that is out of range would abort the process.
 * Create a pass's indices before its first operation, so that they share one transfer. The caller owns the tensor.
 */
export function uploadIndices(ids: Indices, rowCount: number): RowIndices {
  if ('indices' in ids) {
    if (ids.rowCount === rowCount) return ids;
    throw new RangeError(`The indices are for a table of ${ids.rowCount} rows, but the table has ${rowCount}.`);
  }
  const values = new Int32Array(ids.length);
  for (let i = 0; i < ids.length; i++) {
    if (!(ids[i] >= 0 && ids[i] < rowCount)) {
      throw new RangeError(`There is no row ${ids[i]} in a table of ${rowCount} rows.`);
    }
    values[i] = ids[i];
  }
  return { indices: tf.tensor1d(values, 'int32'), rowCount };
}
