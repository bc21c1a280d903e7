import type { FusedKernel, FusedOptions } from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';
import type { Handle } from '../ffi/c-interface.ts';
import { applyMask } from './dropout-kernel.ts';
import { isTraining, type KernelContext } from './kernel.ts';
import { getMatrixShape, getRows } from './rows.ts';

const type = 'float32';

function getVector({ storage, torch }: KernelContext, x: tf.Tensor): Handle {
  return storage.getMemory(x).type === type ? storage.getInput(x) : torch.copy(storage.getInput(x), type);
}

/** Layer normalization in float32. `saved` is the argument of `computeGradients`. */
function normalize(
  context: KernelContext,
  [x, weight, bias]: tf.Tensor[],
  epsilon: number,
): { value: tf.Tensor; saved: tf.Tensor[] } {
  const { storage, aten } = context;
  const shape = getMatrixShape(x);
  const parameters = [getVector(context, weight), getVector(context, bias)] as const;
  const [rows, ...statistics] = aten.layerNorm(getRows(context, x, type), weight.shape, ...parameters, epsilon);
  const value = storage.take(rows, { shape, type }, x.shape);
  if (!isTraining()) return { value, saved: [] };
  const [mean, scale] = statistics.map((column) => storage.take(column, { shape: [shape[0], 1], type }));
  return { value, saved: [x, mean, scale, weight, bias] };
}

/** Returns the gradients of the input, the weight and the bias. */
function computeGradients(context: KernelContext, gradient: tf.Tensor, saved: tf.Tensor[]): tf.Tensor[] {
  const { storage, aten } = context;
  const [gradOutput, x] = [gradient, saved[0]].map((tensor) => getRows(context, tensor, type));
  const [mean, scale, weight, bias] = saved.slice(1, 5).map((tensor) => getVector(context, tensor));
  const { shape } = saved[3];
  const [gradInput, ...vectors] = aten.layerNormBackward(gradOutput, x, shape, mean, scale, weight, bias, [
    true,
    true,
    true,
  ]);
  return [
    storage.take(gradInput, { shape: getMatrixShape(gradient), type }, gradient.shape),
    ...vectors.map((vector) => storage.take(vector, { shape, type })),
  ];
}

export function createLayerNormKernel(context: KernelContext): FusedKernel<FusedOptions['layerNorm']> {
  return {
    forward: (inputs, { epsilon }) => normalize(context, inputs, epsilon),
    backward: (gradient, saved) => computeGradients(context, gradient, saved),
  };
}

/** LayerNorm(x + dropout(residual)) as one node of the tape. */
export function createAddNormKernel(context: KernelContext): FusedKernel<FusedOptions['addNorm']> {
  const { storage, torch } = context;
  return {
    forward([x, residual, weight, bias], { epsilon, mask }) {
      const shape = getMatrixShape(x);
      const rows = getRows(context, residual);
      const dropped = mask ? applyMask(context, rows, mask, { shape, type: storage.getMemory(residual).type }) : rows;
      const sum = storage.take(torch.addScaled(getRows(context, x, type), dropped, 1), { shape, type }, x.shape);
      const { value, saved } = normalize(context, [sum, weight, bias], epsilon);
      return { value, saved: mask ? [...saved, mask.pool] : saved };
    },
    backward(gradient, saved, { mask }) {
      const [gradSum, ...gradParameters] = computeGradients(context, gradient, saved);
      if (!mask) return [gradSum, tf.reshape(gradSum, gradSum.shape), ...gradParameters];
      const layout = { shape: getMatrixShape(gradient), type: storage.computeDtype };
      const savedMask = { pool: saved[5] as tf.Tensor1D, offset: mask.offset };
      const gradResidual = applyMask(context, getRows(context, gradSum), savedMask, layout);
      return [gradSum, storage.take(gradResidual, layout, gradient.shape), ...gradParameters];
    },
  };
}
