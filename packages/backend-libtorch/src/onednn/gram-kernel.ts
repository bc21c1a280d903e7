import type * as tf from '@tensorflow/tfjs-core';
import type { Kernel } from '../kernels/kernel.ts';
import { isNonEmptyFloat32, toTensor, getValues, type OneDnnContext } from './context.ts';
import { transpose } from './operand.ts';
import { matMul } from './primitives.ts';

/** Below this size, compiling a kernel per shape costs more than it saves. */
const MIN_SIZE = 2 ** 17;

/** X Xᵀ for a batch of matrices. In float32, libtorch's matmul is slow on AMD CPUs. */
export function createGramKernel(context: OneDnnContext, fallback: Kernel): Kernel {
  const computeGram = context.programs.define((recorder, [x]) => [matMul(recorder, x, transpose(x), x.type)]);
  return (inputs, attrs: tf.BatchMatMulAttrs) => {
    const { a, b } = inputs;
    const isGram = a === b && a.rank === 3 && !attrs.transposeA && attrs.transposeB;
    if (!isGram || !isNonEmptyFloat32([a]) || a.size < MIN_SIZE) return fallback(inputs, attrs as never);
    return toTensor(context, computeGram([getValues(context, a)])[0]);
  };
}
