import type { FusedKernel, FusedKernels } from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';
import type { Handle, Layout } from '../ffi/c-interface.ts';
import type { Operators } from './operators.ts';
import type { TorchStorage } from '../memory/storage.ts';
import type { Torch } from '../memory/torch.ts';

/** The dependencies of a kernel. A kernel runs inside `torch.scope`, which frees its temporary handles. */
export interface KernelContext {
  storage: TorchStorage;
  torch: Torch;
  aten: Operators;
  cpuHasBfloat16: boolean;
}

/** Whether a backward pass may follow. */
export const isTraining = (): boolean => tf.engine().state.gradientDepth > 0;

export type Inputs = Record<string, tf.Tensor>;

/** A kernel for a TensorFlow.js operation. Each declares the type of its own `attrs`. */
export type Kernel = (inputs: Inputs, attrs: never) => tf.TensorInfo | tf.TensorInfo[];

/** A backend's kernels: `core` for TensorFlow.js's operations by name, and `fused` for `nn`'s. */
export interface Kernels {
  core: Record<string, Kernel>;
  fused: FusedKernels;
}

/** Allocates a tensor in `layout`, whose values `write` sets. `shape` may omit trailing rows. */
export function createOutput(
  { storage, torch }: KernelContext,
  layout: Layout,
  shape: number[],
  write: (result: Handle) => void,
): tf.Tensor {
  const result = torch.empty(layout.shape, layout.type);
  write(result);
  return storage.take(result, layout, shape);
}

/** Wraps the forward and backward passes of a fused kernel in `torch.scope`. */
export function withScope<Options>(
  { storage, torch }: KernelContext,
  { forward, backward }: FusedKernel<Options>,
): FusedKernel<Options> {
  return {
    forward: (inputs, options) =>
      torch.scope(() => {
        const result = forward(inputs, options);
        if (isTraining()) for (const tensor of result.saved) storage.markLongLived(tensor);
        return result;
      }),
    backward: (gradient, saved, options) => torch.scope(() => backward(gradient, saved, options)),
  };
}
