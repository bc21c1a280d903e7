import type { FusedKernels } from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';
import { tuneHeap } from '../memory/heap.ts';
import { createAttentionKernel } from './attention-kernel.ts';
import { createContiguousUpdater } from './contiguous-adamw.ts';
import { createDropoutKernel } from './dropout-kernel.ts';
import { createInterleavedUpdater } from './interleaved-adamw.ts';
import { createOutput, withScope, type KernelContext } from './kernel.ts';
import { createLinearKernel } from './linear-kernel.ts';
import { createLstmKernel } from './lstm-kernel.ts';
import { createAddNormKernel, createLayerNormKernel } from './norm-kernels.ts';
import { getMatrixShape, getRows } from './rows.ts';
import { createSoftmaxKernel } from './softmax-kernel.ts';

/** Above this parameter count, a CPU updates weights during the backward pass, while their gradients are in cache. */
const MAX_CONTIGUOUS_CPU_WEIGHTS = 2 ** 21;

/** nn's fused operations as calls of libtorch's own kernels. */
export function createFusedKernels(context: KernelContext, { allowsContiguousWeights = true } = {}): FusedKernels {
  const { storage, torch, aten } = context;
  const trimHeap = tuneHeap();
  const gatherRows = (table: tf.Tensor, indices: tf.Tensor): tf.Tensor => {
    const shape = table.shape.with(0, indices.size);
    return createOutput(context, { shape, type: storage.getMemory(table).type }, shape, (rows) =>
      aten.indexSelectInto(storage.getInput(table), 0, storage.getInput(indices), rows),
    );
  };
  const sumRows = (rows: tf.Tensor, indices: tf.Tensor, rowCount: number): tf.Tensor => {
    const values = torch.cast(storage.getInput(rows), 'float32');
    return storage.createOutput(aten.embeddingBackward(values, storage.getInput(indices), rowCount, -1, false));
  };

  return {
    linear: withScope(context, createLinearKernel(context)),
    layerNorm: withScope(context, createLayerNormKernel(context)),
    addNorm: withScope(context, createAddNormKernel(context)),
    attention: withScope(context, createAttentionKernel(context)),
    scaledSoftmax: withScope(context, createSoftmaxKernel(context)),
    dropout: withScope(context, createDropoutKernel(context)),

    gelu: withScope(context, {
      forward([x]) {
        const layout = { shape: getMatrixShape(x), type: storage.getMemory(x).type };
        const value = createOutput(context, layout, x.shape, (rows) =>
          aten.geluInto(getRows(context, x), 'none', rows),
        );
        return { value, saved: [x] };
      },
      backward(gradient, [x]) {
        const layout = { shape: getMatrixShape(x), type: storage.getMemory(x).type };
        const operands = [getRows(context, gradient, layout.type), getRows(context, x)] as const;
        return [createOutput(context, layout, x.shape, (rows) => aten.geluBackwardInto(...operands, 'none', rows))];
      },
    }),

    gatherRows: withScope(context, {
      forward: ([table], { indices }) => ({ value: gatherRows(table, indices), saved: [indices] }),
      backward: (gradient, [indices], { rowCount }) => [sumRows(gradient, indices, rowCount)],
    }),

    segmentSum: withScope(context, {
      forward: ([rows], { indices, rowCount }) => ({ value: sumRows(rows, indices, rowCount), saved: [indices] }),
      backward: (gradient, [indices]) => [gatherRows(gradient, indices)],
    }),

    // The kernel is oneDNN's, which only CPU tensors of some builds can use.
    lstm: !torch.onGpu && torch.c.oneDnnLinear ? withScope(context, createLstmKernel(context)) : undefined,

    convert: withScope(context, {
      forward: ([x], { to }) => ({
        value: storage.createViewOutput(
          x,
          torch.cast(storage.getInput(x), to === 'full' ? 'float32' : storage.computeDtype),
        ),
        saved: [],
      }),
      backward: (gradient) => [tf.reshape(gradient, gradient.shape)],
    }),

    fillInPlace: torch.onGpu
      ? undefined
      : (shape, write) => torch.scope(() => storage.createOutput(torch.fillInPlace(shape, write), 'float32', shape)),

    broadcastSegmentMax: (scores, { indices, rowCount }) =>
      torch.scope(() => {
        const segmentIds = torch.copy(storage.getInput(indices), 'int64');
        const values = torch.cast(storage.getInput(scores, [scores.size]), 'float32');
        const initial = torch.full([rowCount], -Infinity, 'float32');
        const maxima = aten.scatterReduce(initial, 0, segmentIds, values, 'amax', true);
        return createOutput(context, { shape: [scores.size], type: 'float32' }, scores.shape, (rows) =>
          aten.indexSelectInto(maxima, 0, segmentIds, rows),
        );
      }),

    createAdamWUpdater(groups) {
      const weightCount = groups.flat().reduce((sum, { weight }) => sum + weight.size, 0);
      const isSuitable = torch.onGpu || weightCount <= MAX_CONTIGUOUS_CPU_WEIGHTS;
      const createUpdater = isSuitable && allowsContiguousWeights ? createContiguousUpdater : createInterleavedUpdater;
      const updater = createUpdater(context, groups);
      return {
        ...updater,
        step(differentiate, groupOptions) {
          updater.step(differentiate, groupOptions);
          trimHeap();
        },
      };
    },
  };
}
