import type { FusedKernels } from '@aspectgraph/nn';
import { withScope, type KernelContext } from '../kernels/kernel.ts';
import type { GraphPool } from './graphs.ts';
import { createCudaLstmKernel } from './lstm-kernel.ts';
import { createReplayKernel } from './replay-kernel.ts';

/** The number of kernel launches is independent of the batch size, so large batches are cheaper. */
const TOKENS_PER_BATCH = 8192;
/** Reading a loss drains the GPU's queue. */
const STEPS_PER_READ = 16;

/** Returns the CUDA-specific kernels. Without `createPool`, every kernel is launched eagerly. */
export function createCudaKernels(context: KernelContext, createPool?: () => GraphPool): FusedKernels {
  return {
    lstm: withScope(context, createCudaLstmKernel(context)),
    replay: createPool && createReplayKernel(context, createPool),
    hints: { tokensPerBatch: TOKENS_PER_BATCH, stepsPerRead: STEPS_PER_READ },
  };
}
