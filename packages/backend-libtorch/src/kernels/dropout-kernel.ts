import type { FusedKernel, Mask } from '@aspectgraph/nn';
import type * as tf from '@tensorflow/tfjs-core';
import type { Handle, Layout, ScalarType } from '../ffi/c-interface.ts';
import type { KernelContext } from './kernel.ts';
import { getMatrixShape, getRows } from './rows.ts';

/** Writes `values` times dropout's factors to `result`, which by default is a new tensor in `layout`. */
export function applyMask(
  { storage, torch, aten }: KernelContext,
  values: Handle,
  { pool, offset }: Mask,
  { shape, type }: Layout,
  result = torch.empty(shape, type),
): Handle {
  aten.mulInto(values, torch.reshape(storage.getMemory(pool).handle, shape, offset), result);
  return result;
}

export function createDropoutKernel(context: KernelContext): FusedKernel<Mask> {
  const { storage } = context;
  function multiplyByMask(x: tf.Tensor, mask: Mask, type: ScalarType): tf.Tensor {
    const layout = { shape: getMatrixShape(x), type };
    return storage.take(applyMask(context, getRows(context, x, type), mask, layout), layout, x.shape);
  }
  return {
    forward: ([x], mask) => ({ value: multiplyByMask(x, mask, storage.getMemory(x).type), saved: [mask.pool] }),
    backward: (gradient, [pool], { offset }) => [
      multiplyByMask(gradient, { pool: pool as tf.Tensor1D, offset }, storage.computeDtype),
    ],
  };
}
