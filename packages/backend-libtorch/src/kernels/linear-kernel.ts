import type { FusedKernel } from '@aspectgraph/nn';
import type * as tf from '@tensorflow/tfjs-core';
import type { Handle } from '../ffi/c-interface.ts';
import { createOutput, type KernelContext } from './kernel.ts';
import { getMatrixShape, getPaddedCount, padRows, getRows } from './rows.ts';

/** Below this parameter count, oneDNN's call overhead exceeds its speedup. */
const MIN_ONEDNN_WEIGHTS = 2 ** 14;

interface Matrix {
  handle: Handle;
  shape: readonly number[];
}

/** x W + b and its gradients, in working precision. */
export function createLinearKernel(context: KernelContext): FusedKernel<undefined> {
  const { storage, torch, aten } = context;
  const type = storage.computeDtype;
  // Without bfloat16 instructions oneDNN may reject the type, whereas libtorch's matmul emulates it.
  const fusesBias = context.cpuHasBfloat16;
  const usesOneDnn = (weight: tf.Tensor): boolean =>
    !torch.onGpu && (type === 'bfloat16' || weight.size >= MIN_ONEDNN_WEIGHTS);
  const transpose = ({ handle, shape: [rowCount, width] }: Matrix): Matrix => ({
    handle: torch.view(handle, [width, rowCount], [1, width]),
    shape: [width, rowCount],
  });

  /** The rows of `x` in working precision. For oneDNN they are padded, so that few shapes are compiled. */
  function toMatrix(x: tf.Tensor, weight: tf.Tensor): Matrix {
    const shape = getMatrixShape(x);
    if (!usesOneDnn(weight)) return { handle: getRows(context, x, type), shape };
    return { handle: padRows(context, getRows(context, x), type), shape: [getPaddedCount(shape[0]), shape[1]] };
  }

  /** libtorch's matmul adds the bias in a second pass, and in float32 uses MKL, which is slow on AMD CPUs. */
  function multiply(left: Matrix, right: Matrix, shape: number[], weight: tf.Tensor, bias?: Handle): tf.Tensor {
    const layout = { shape: [left.shape[0], right.shape[1]], type };
    const prefersOneDnn = usesOneDnn(weight) && (type === 'float32' || (bias && fusesBias));
    const result = prefersOneDnn && torch.oneDnnLinear(left.handle, aten.transpose(right.handle, 0, 1), bias);
    if (result) return storage.take(result, layout, shape);
    return createOutput(context, layout, shape, (output) => torch.multiply(output, left.handle, right.handle, bias));
  }

  const getWeights = (weight: tf.Tensor): Matrix => ({ handle: storage.getComputeInput(weight), shape: weight.shape });

  return {
    forward([x, weight, bias]) {
      const inputs = toMatrix(x, weight);
      const shape = x.shape.with(-1, bias.size);
      const value = multiply(inputs, getWeights(weight), shape, weight, storage.getComputeInput(bias));
      const isCopy = storage.getMemory(x).type !== type || inputs.shape[0] * inputs.shape[1] !== x.size;
      return { value, saved: [isCopy ? storage.take(inputs.handle, { shape: inputs.shape, type }) : x, weight] };
    },
    backward(gradient, [x, weight]) {
      const [inputSize, outputSize] = weight.shape as number[];
      const gradOutput = toMatrix(gradient, weight);
      const inputs = { handle: getRows(context, x), shape: getMatrixShape(x) };
      return [
        multiply(gradOutput, transpose(getWeights(weight)), gradient.shape.with(-1, inputSize), weight),
        multiply(transpose(inputs), gradOutput, weight.shape, weight),
        storage.take(aten.sum(gradOutput.handle, [0], false, undefined), { shape: [outputSize], type }),
      ];
    },
  };
}
