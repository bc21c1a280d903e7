import type { FusedKernel, Mask, ReplayOptions } from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';
import type { WeightPin } from '../kernels/contiguous-adamw.ts';
import { isTraining, type KernelContext } from '../kernels/kernel.ts';
import { captureSubgraph, viewBuffer, type BufferRef, type CapturedSubgraph } from './capture.ts';
import type { GraphPool } from './graphs.ts';

/** Bounds a pool's memory. Launch overhead matters less for larger inputs. */
const MAX_INPUT_SIZE = 2 ** 21;
/** Maximum number of captured shapes per subgraph. Further shapes run eagerly. */
const MAX_SHAPES = 256;
const ATTACHMENT = 'graphs';

/** One subgraph's graphs. It is attached to every weight, and so is released when any of them is moved or freed. */
class GraphCache {
  readonly owner: object;
  /** A shape that has occurred once has no graphs yet. */
  readonly byShape = new Map<string, CapturedSubgraph | undefined>();
  pool: GraphPool | undefined;
  isReleased = false;
  /** The tape of the last replay, whose activations any other graph of the pool would overwrite. */
  tape: unknown;

  constructor(owner: object) {
    this.owner = owner;
  }

  release(): void {
    this.pool?.release();
    this.pool = undefined;
    this.isReleased = true;
  }
}

/** Launches a subgraph as one CUDA graph, from the second time that a shape occurs. */
export function createReplayKernel(context: KernelContext, createPool: () => GraphPool): FusedKernel<ReplayOptions> {
  const { storage, torch, aten } = context;
  const { state } = tf.engine();
  const subgraphByCall = new WeakMap<ReplayOptions, CapturedSubgraph>();
  const getCache = (weight: tf.Tensor): GraphCache | undefined => storage.getAttachment(weight, ATTACHMENT);

  function getShapeKey(x: tf.Tensor, { constants, sampleMask }: ReplayOptions): string {
    const layouts = [x, ...constants].map((tensor) => tensor && `${storage.getMemory(tensor).type} ${tensor.shape}`);
    return [isTraining(), sampleMask !== undefined, ...layouts].join(';');
  }

  /** A backward graph writes to the buffers of the optimizer whose step is running. */
  function canTrain(weights: tf.Tensor[]): boolean {
    return (
      state.gradientDepth === 1 &&
      weights.every(
        (weight) =>
          (storage.getPin(weight) as WeightPin | undefined)?.gradientState === 'empty' &&
          getCache(weight)?.tape !== state.activeTape,
      )
    );
  }

  function copyBuffer(buffer: BufferRef): tf.Tensor {
    return storage.take(torch.assign(torch.empty(buffer.shape, buffer.type), viewBuffer(context, buffer)), buffer);
  }

  return {
    takes([x, ...weights], options) {
      if (x.size > MAX_INPUT_SIZE || weights.length === 0 || (isTraining() && !canTrain(weights))) return false;
      let cache = getCache(weights[0]);
      if (cache?.owner !== options.owner || cache.isReleased || weights.some((weight) => getCache(weight) !== cache)) {
        cache = new GraphCache(options.owner);
        for (const weight of new Map(weights.map((tensor) => [tensor.dataId, tensor])).values()) {
          storage.attach(weight, ATTACHMENT, cache);
        }
      }
      const key = getShapeKey(x, options);
      if (cache.byShape.has(key)) return true;
      if (cache.byShape.size < MAX_SHAPES) cache.byShape.set(key, undefined);
      return false;
    },
    forward: (inputs, options) =>
      torch.scope(() => {
        const cache = getCache(inputs[1]) as GraphCache;
        const key = getShapeKey(inputs[0], options);
        const subgraph =
          cache.byShape.get(key) ?? captureSubgraph(context, (cache.pool ??= createPool()), inputs, options);
        cache.byShape.set(key, subgraph);
        if (isTraining()) cache.tape = state.activeTape;
        subgraphByCall.set(options, subgraph);

        [inputs[0], ...options.constants]
          .filter((tensor) => tensor !== undefined)
          .forEach((tensor, index) =>
            torch.assign(viewBuffer(context, subgraph.inputs[index]), storage.getInput(tensor)),
          );
        const masks = subgraph.masks.map(({ size, rate }) => {
          const { pool, offset } = options.sampleMask?.(size, rate) as Mask;
          return torch.reshape(storage.getMemory(pool).handle, [size], offset);
        });
        if (masks.length > 0) aten.catInto(masks, 0, viewBuffer(context, subgraph.maskBuffer));
        subgraph.forward.replay();
        return { value: copyBuffer(subgraph.output), saved: [] };
      }),
    backward: (gradient, _, options) =>
      torch.scope(() => {
        const { graph, gradOutput, gradInput, pins } = subgraphByCall.get(options)?.backward as Backward;
        torch.assign(viewBuffer(context, gradOutput), storage.getInput(gradient));
        graph.replay();
        for (const pin of pins) pin.gradientState = 'written';
        return [copyBuffer(gradInput)];
      }),
  };
}

type Backward = NonNullable<CapturedSubgraph['backward']>;
