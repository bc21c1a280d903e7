import { ROW_STEP } from '@aspectgraph/nn';
import type * as tf from '@tensorflow/tfjs-core';
import type { Handle, ScalarType } from '../ffi/c-interface.ts';
import type { KernelContext } from './kernel.ts';

/** A row count that needs padding is rounded up to one of this many sizes per power of two. */
const SIZES_PER_DOUBLING = 8;

export function getPaddedCount(count: number): number {
  if (count % ROW_STEP === 0) return count;
  const step = Math.max(ROW_STEP, 2 ** Math.floor(Math.log2(count)) / SIZES_PER_DOUBLING);
  return step * Math.ceil(count / step);
}

/** Whether the row count of `x` is a multiple of `ROW_STEP`, so that it needs no padding on a CPU. */
export const hasAlignedRows = (x: tf.Tensor): boolean => getMatrixShape(x)[0] % ROW_STEP === 0;

/** The shape of a tensor as a matrix over its last axis. */
export const getMatrixShape = ({ size, shape }: tf.Tensor): [rowCount: number, width: number] => {
  const width = shape.at(-1) ?? 1;
  return [size / width, width];
};

/** Returns `x` as a matrix over its last axis, converted to `type` if that is specified. */
export function getRows({ storage, torch }: KernelContext, x: tf.Tensor, type?: ScalarType): Handle {
  const shape = getMatrixShape(x);
  const rows = storage.getInput(x, shape);
  return type && type !== storage.getMemory(x).type ? torch.assign(torch.empty(shape, type), rows) : rows;
}

/** Converts `rows` to `type`, and appends zero rows up to `getPaddedCount`. */
export function padRows({ torch }: KernelContext, rows: Handle, type: ScalarType): Handle {
  const [count, width] = torch.getShape(rows);
  const missing = getPaddedCount(count) - count;
  if (missing === 0) return torch.cast(rows, type);
  const padded = torch.empty([count + missing, width], type);
  torch.assign(torch.reshape(padded, [count, width]), rows);
  torch.fill(torch.reshape(padded, [missing, width], count * width), 0);
  return padded;
}
