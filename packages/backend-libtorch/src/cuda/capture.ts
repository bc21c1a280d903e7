import { backpropagate, type Mask, type ReplayOptions } from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';
import type { Handle, Layout, ScalarType } from '../ffi/c-interface.ts';
import { copyGradients, type WeightPin } from '../kernels/contiguous-adamw.ts';
import { isTraining, type KernelContext } from '../kernels/kernel.ts';
import type { Graph, GraphPool } from './graphs.ts';

/** Memory in a graph pool that a graph reads or writes. */
export interface BufferRef extends Layout {
  address: number;
}

/** A subgraph's kernels for one shape. */
export interface CapturedSubgraph {
  forward: Graph;
  /** `x`, and then each constant that is present. */
  inputs: BufferRef[];
  /** The dropout masks that it uses, which are consecutive in `maskBuffer`. */
  masks: { size: number; rate: number }[];
  maskBuffer: BufferRef;
  output: BufferRef;
  /** Present in training. The graph writes the gradients of the weights at `pins` to the optimizer's buffers. */
  backward?: { graph: Graph; gradOutput: BufferRef; gradInput: BufferRef; pins: WeightPin[] };
}

export const viewBuffer = ({ torch }: KernelContext, { address, shape, type }: BufferRef): Handle =>
  torch.wrapAddress(address, shape, type);

/** Captures a subgraph, and in training its backward pass. Call it from a fused kernel, inside a scope. */
export function captureSubgraph(
  context: KernelContext,
  pool: GraphPool,
  [x, ...weights]: tf.Tensor[],
  { constants, sampleMask, compute }: ReplayOptions,
): CapturedSubgraph {
  const { storage, torch } = context;
  const allocate = (shape: number[], type: ScalarType): tf.Tensor =>
    storage.take(torch.empty(shape, type), { shape, type });
  const allocateLike = (tensor: tf.Tensor): tf.Tensor => allocate(tensor.shape, storage.getMemory(tensor).type);
  function getBuffer(tensor: tf.Tensor): BufferRef {
    const { address, type } = storage.getMemory(tensor);
    return { address, type, shape: tensor.shape };
  }

  // Every input must be allocated before the first kernel, so an eager pass lists the masks. It also leaves each weight
  // with its copy in working precision, which must not come from the pool.
  const masks: CapturedSubgraph['masks'] = [];
  function listMask(size: number, rate: number): Mask | undefined {
    if (rate === 0) return undefined;
    masks.push({ size, rate });
    return { pool: allocate([size], storage.computeDtype) as tf.Tensor1D, offset: 0 };
  }
  const { shape } = tf.tidy(() => compute(x, constants, sampleMask && listMask));
  // An empty tensor would have no address.
  const maskLength = masks.reduce((total, { size }) => total + size, 0) || 1;

  let endCapture: (() => Graph) | undefined = pool.beginCapture();
  function finishGraph(): Graph {
    const finish = endCapture;
    endCapture = undefined;
    return finish?.() as Graph;
  }
  try {
    const input = allocateLike(x);
    const constantInputs = constants.map((constant) => constant && allocateLike(constant));
    const maskPool = allocate([maskLength], storage.computeDtype) as tf.Tensor1D;
    let maskEnd = 0;
    const takeMask = (size: number, rate: number): Mask | undefined =>
      rate === 0 ? undefined : { pool: maskPool, offset: (maskEnd += size) - size };
    const runForward = (): tf.Tensor => compute(input, constantInputs, sampleMask && takeMask);
    const inputs = [input, ...constantInputs].filter((tensor) => tensor !== undefined).map(getBuffer);
    const buffers = { inputs, masks, maskBuffer: getBuffer(maskPool) };
    if (!isTraining()) return { ...buffers, output: getBuffer(runForward()), forward: finishGraph() };

    const gradOutput = allocate(shape, 'float32');
    const getPin = (weight: tf.Tensor): WeightPin => storage.getPin(weight) as WeightPin;
    const gradients: [WeightPin, tf.Tensor][] = [];
    let forward!: Graph;
    let gradInput!: tf.Tensor;
    const output = backpropagate(
      () => {
        const result = runForward();
        forward = finishGraph();
        endCapture = pool.beginCapture();
        return result;
      },
      [input, ...weights],
      (source, gradient) => (source === input ? (gradInput = gradient) : gradients.push([getPin(source), gradient])),
      gradOutput,
    );
    copyGradients(context, gradients);
    const pins = gradients.map(([pin]) => pin);
    const backward = { gradOutput: getBuffer(gradOutput), gradInput: getBuffer(gradInput), pins, graph: finishGraph() };
    return { ...buffers, output: getBuffer(output), forward, backward };
  } finally {
    finishGraph();
  }
}
