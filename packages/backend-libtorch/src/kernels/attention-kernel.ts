import type { FusedKernel, FusedOptions } from '@aspectgraph/nn';
import type * as tf from '@tensorflow/tfjs-core';
import type { Handle, Layout, ScalarType } from '../ffi/c-interface.ts';
import { applyMask } from './dropout-kernel.ts';
import { isTraining, type KernelContext } from './kernel.ts';
import { computeSoftmax, computeSoftmaxGradient } from './softmax-kernel.ts';

// B sequences, L tokens, H heads of d features each, and P parts: 3 for concatenated Q, K and V, otherwise 1.

const [QUERY, KEY, VALUE] = [0, 1, 2];

/** Views of one call's tensors, which are either by token, [B · L, P · H · d], or by head, [P · B · H, L, d]. */
class HeadViews {
  readonly #context: KernelContext;
  readonly #sizes: readonly [batchSize: number, headCount: number, length: number, headDim: number];
  readonly #type: ScalarType;
  /** Layout of the attention weights: [B · H, L, L]. */
  readonly scores: Layout;

  constructor(context: KernelContext, shape: number[], headCount: number, type: ScalarType) {
    const [batchSize, length, hiddenSize] = shape;
    this.#context = context;
    this.#sizes = [batchSize, headCount, length, hiddenSize / headCount];
    this.#type = type;
    this.scores = { shape: [batchSize * headCount, length, length], type };
  }

  getLayout(partCount: number): Layout {
    const [batchSize, headCount, length, headDim] = this.#sizes;
    return { shape: [partCount * batchSize * headCount, length, headDim], type: this.#type };
  }

  allocate(partCount: number): Handle {
    return this.#context.torch.empty(this.getLayout(partCount).shape, this.#type);
  }

  /** One part of a tensor by head: [B · H, L, d], or transposed [B · H, d, L]. */
  select(heads: Handle, part: number, transposes = false): Handle {
    const [count, length, headDim] = this.getLayout(1).shape;
    const offset = part * count * length * headDim;
    const { torch } = this.#context;
    if (transposes) return torch.view(heads, [count, headDim, length], [length * headDim, 1, headDim], offset);
    return torch.reshape(heads, [count, length, headDim], offset);
  }

  transposeScores(scores: Handle): Handle {
    const length = this.#sizes[2];
    return this.#context.torch.view(scores, this.scores.shape, [length * length, 1, length]);
  }

  splitHeads(tokens: tf.Tensor, partCount: number): Handle {
    const heads = this.allocate(partCount);
    const [byHead, byToken] = this.#pair(heads, this.#context.storage.getMemory(tokens).handle, partCount);
    this.#context.torch.assign(byHead, byToken);
    return heads;
  }

  joinHeads(heads: Handle, partCount: number): tf.Tensor {
    const { storage, torch } = this.#context;
    const [batchSize, headCount, length, headDim] = this.#sizes;
    const layout = { shape: [batchSize * length, partCount * headCount * headDim], type: this.#type };
    const tokens = torch.empty(layout.shape, layout.type);
    const [byHead, byToken] = this.#pair(heads, tokens, partCount);
    torch.assign(byToken, byHead);
    return storage.take(tokens, layout, [batchSize, length, layout.shape[1]]);
  }

  /** Both forms as [P, B, H, L, d]. */
  #pair(heads: Handle, tokens: Handle, partCount: number): [byHead: Handle, byToken: Handle] {
    const { torch } = this.#context;
    const [, headCount, length, headDim] = this.#sizes;
    const shape = [partCount, ...this.#sizes];
    const width = partCount * headCount * headDim;
    const strides = [headCount * headDim, length * width, headDim, width, 1];
    return [torch.reshape(heads, shape), torch.view(tokens, shape, strides)];
  }
}

/**
 * Multi-head attention as one node of the tape. libtorch's own fused attention draws its dropout from the device's
 * generator; this one applies the seeded masks, so that a run has the same masks on every device.
 */
export function createAttentionKernel(context: KernelContext): FusedKernel<FusedOptions['attention']> {
  const { storage, torch } = context;
  return {
    forward([queryKeyValue], { heads: headCount, scale, bias, mask }) {
      const [batchSize, length, width] = queryKeyValue.shape as number[];
      const { type } = storage.getMemory(queryKeyValue);
      const views = new HeadViews(context, [batchSize, length, width / 3], headCount, type);
      const heads = views.splitHeads(queryKeyValue, 3);

      const scores = torch.empty(views.scores.shape, type);
      if (bias) torch.assign(torch.reshape(scores, [batchSize, headCount, length, length]), storage.getInput(bias));
      torch.multiplyBatches(scores, views.select(heads, QUERY), views.select(heads, KEY, true), scale, Boolean(bias));
      const weights = computeSoftmax(context, scores, views.scores);
      const dropped = mask ? applyMask(context, weights, mask, views.scores, scores) : weights;
      const value = views.joinHeads(torch.multiplyBatches(views.allocate(1), dropped, views.select(heads, VALUE)), 1);

      if (!isTraining()) return { value, saved: [] };
      const saved = [storage.take(heads, views.getLayout(3)), storage.take(weights, views.scores)];
      return { value, saved: mask ? [...saved, storage.take(dropped, views.scores), mask.pool] : saved };
    },
    backward(gradient, saved, { heads: headCount, scale, mask }) {
      const views = new HeadViews(context, gradient.shape, headCount, storage.getMemory(saved[0]).type);
      const [heads, weights, dropped = weights] = saved.slice(0, 3).map((tensor) => storage.getInput(tensor));
      const gradOutput = views.splitHeads(gradient, 1);
      const gradHeads = views.allocate(3);

      torch.multiplyBatches(views.select(gradHeads, VALUE), views.transposeScores(dropped), gradOutput);
      const gradWeights = torch.empty(views.scores.shape, views.scores.type);
      torch.multiplyBatches(gradWeights, gradOutput, views.select(heads, VALUE, true));
      if (mask) applyMask(context, gradWeights, { ...mask, pool: saved[3] as tf.Tensor1D }, views.scores, gradWeights);
      const gradScores = computeSoftmaxGradient(context, gradWeights, weights, views.scores);
      torch.multiplyBatches(views.select(gradHeads, QUERY), gradScores, views.select(heads, KEY), scale);
      const transposed = views.transposeScores(gradScores);
      torch.multiplyBatches(views.select(gradHeads, KEY), transposed, views.select(heads, QUERY), scale);
      return [views.joinHeads(gradHeads, 3)];
    },
  };
}
