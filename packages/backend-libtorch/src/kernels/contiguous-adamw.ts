import type { AdamWState, AdamWStep, AdamWUpdater } from '@aspectgraph/nn';
import type * as tf from '@tensorflow/tfjs-core';
import { applyAdamW } from './adamw-kernel.ts';
import type { Handle, ScalarType } from '../ffi/c-interface.ts';
import type { KernelContext } from './kernel.ts';
import type { Pin } from '../memory/storage.ts';

/** Alignment in elements. Vectorized CUDA kernels need aligned operands. */
const ALIGNMENT = 64;

/** A weight's pin, with the location of its gradient. */
export interface WeightPin extends Pin {
  gradient: Handle;
  /** `idle` outside a step. Within one, `empty` until the gradient is written. */
  gradientState: 'idle' | 'empty' | 'written';
}

interface Slot {
  state: AdamWState;
  start: number;
  end: number;
  pins: { weight: WeightPin; mean: Pin; variance: Pin };
}

type Buffers = Record<keyof AdamWState | 'gradient', Handle> & { computeCopy?: Handle };

/** Copies each gradient to its weight's slot, with one call for each element type. */
export function copyGradients({ storage, aten }: KernelContext, pairs: [WeightPin, tf.Tensor][]): void {
  for (const group of Map.groupBy(pairs, ([, gradient]) => storage.getMemory(gradient).type).values()) {
    const sources = group.map(([, gradient]) => storage.getInput(gradient));
    aten.copyEach(
      group.map(([pin]) => pin.gradient),
      sources,
      false,
    );
  }
}

/**
 * AdamW on one contiguous buffer for each group's weights, gradients and moments. A step then costs the host a few calls
 * however many weights there are, and their addresses never change, which a captured graph relies on.
 */
export function createContiguousUpdater(context: KernelContext, groupStates: readonly AdamWState[][]): AdamWUpdater {
  const { storage, torch } = context;
  const handles: Handle[] = [];
  const keepHandle = (handle: Handle): Handle => handles[handles.push(torch.takeOwnership(handle)) - 1];

  function createGroup(states: readonly AdamWState[]): { buffers: Buffers; slots: Slot[] } {
    const getLength = ({ weight }: AdamWState): number => ALIGNMENT * Math.ceil(weight.size / ALIGNMENT);
    const length = states.reduce((sum, state) => sum + getLength(state), 0);
    const allocate = (type: ScalarType = 'float32'): Handle => keepHandle(torch.full([length], 0, type));
    const buffers: Buffers = { weight: allocate(), mean: allocate(), variance: allocate(), gradient: allocate() };
    if (storage.computeDtype !== 'float32') buffers.computeCopy = allocate(storage.computeDtype);

    let end = 0;
    const slots = states.map((state): Slot => {
      const start = end;
      end += getLength(state);
      const getView = (buffer: Handle): Handle => keepHandle(torch.reshape(buffer, state.weight.shape, start));
      const weight: WeightPin = {
        values: getView(buffers.weight),
        computeCopy: buffers.computeCopy && getView(buffers.computeCopy),
        gradient: getView(buffers.gradient),
        gradientState: 'idle',
      };
      const [mean, variance] = [buffers.mean, buffers.variance].map((buffer) => ({ values: getView(buffer) }));
      return { state, start, end, pins: { weight, mean, variance } };
    });
    return { buffers, slots };
  }

  const groups = torch.scope(() => groupStates.map(createGroup));
  const slots = groups.flatMap((group) => group.slots);
  const pinByWeight = new Map(slots.map(({ state, pins }) => [state.weight, pins.weight]));

  /** A variable may have been assigned or cloned since the last call. */
  function pinVariables(): void {
    torch.scope(() => {
      for (const { state, pins } of slots) {
        storage.pin(state.weight, pins.weight);
        storage.pin(state.mean, pins.mean);
        storage.pin(state.variance, pins.variance);
      }
    });
  }

  /**
   * As in PyTorch, a weight without a gradient is skipped. Adjacent weights with gradients are merged into one range.
   */
  function updateGroup({ buffers, slots }: (typeof groups)[number], options: AdamWStep): void {
    const ranges: { start: number; end: number }[] = [];
    for (const { start, end, pins } of slots) {
      if (pins.weight.gradientState !== 'written') continue;
      const last = ranges.at(-1);
      if (last?.end === start) last.end = end;
      else ranges.push({ start, end });
    }
    if (ranges.length === 0) return;
    const getRanges = (buffer: Handle): Handle[] =>
      ranges.map(({ start, end }) => torch.reshape(buffer, [end - start], start));
    const { weight, gradient, mean, variance, computeCopy } = buffers;
    applyAdamW(context, [weight, gradient, mean, variance].map(getRanges), options);
    if (computeCopy) torch.assign(computeCopy, weight);
  }

  return {
    step(differentiate, groupOptions) {
      const received: [WeightPin, tf.Tensor][] = [];
      pinVariables();
      for (const [{ trainable }, pin] of pinByWeight) pin.gradientState = trainable ? 'empty' : 'idle';
      try {
        differentiate((weight, gradient) => received.push([pinByWeight.get(weight) as WeightPin, gradient]));
        pinVariables();
        torch.scope(() => {
          const { empty = [], written = [] } = Object.groupBy(received, ([pin]) => pin.gradientState);
          copyGradients(context, empty);
          for (const [pin] of empty) pin.gradientState = 'written';
          // A captured graph has written one part of these gradients.
          for (const [pin, gradient] of written) {
            torch.assign(pin.gradient, torch.addScaled(pin.gradient, storage.getInput(gradient), 1));
          }
          groups.forEach((group, index) => updateGroup(group, groupOptions[index]));
        });
      } finally {
        for (const [, gradient] of received) gradient.dispose();
        for (const pin of pinByWeight.values()) pin.gradientState = 'idle';
      }
    },
    dispose() {
      for (const { pins } of slots) for (const pin of Object.values(pins)) storage.unpin(pin);
      for (const handle of handles.splice(0)) torch.release(handle);
    },
  };
}
