import * as tf from '@tensorflow/tfjs-core';
import { runFused, type FusedOptions, type Mask } from '../core/fused.ts';
import { workingPrecision } from './precision.ts';
import type { RandomState, SeededRandom } from '../core/random.ts';
import { createAlias } from './unsaved.ts';

/** Zeroes each value with probability `rate` and scales the others by 1 / (1 − rate). */
export interface Dropout {
  <T extends tf.Tensor>(x: T, rate: number): T;
  /** The mask that the call would use, if any, so that a fused operation can apply it. */
  sampleMask?(size: number, rate: number): Mask | undefined;
}

/** A `Dropout` bound to one rate. */
export interface BoundDropout {
  (x: tf.Tensor): tf.Tensor;
  sampleMask?(size: number): Mask | undefined;
}

export const createDropout = (sampleMask: Required<Dropout>['sampleMask']): Dropout =>
  Object.assign(<T extends tf.Tensor>(x: T, rate: number) => applyMask(x, sampleMask(x.size, rate)), { sampleMask });

/** The identity `Dropout`, for inference. */
export const noDropout: Dropout = createDropout(() => undefined);

export function atRate(dropout: Dropout, rate: number): BoundDropout {
  const { sampleMask } = dropout;
  return Object.assign((x: tf.Tensor) => dropout(x, rate), {
    sampleMask: sampleMask && ((size: number) => sampleMask(size, rate)),
  });
}

function applyMask<T extends tf.Tensor>(x: T, mask?: Mask): T {
  if (!mask) return createAlias(x);
  return runFused('dropout', [x], mask, () =>
    tf.mul<T>(x, tf.reshape(tf.slice(mask.pool, mask.offset, x.size), x.shape)),
  );
}

/** `runFused` for an operation with dropout on `size` values inside it. */
export function runWithMask<Name extends 'addNorm' | 'attention', Result extends tf.Tensor>(
  name: Name,
  inputs: tf.Tensor[],
  options: FusedOptions[Name],
  { dropout, size }: { dropout?: BoundDropout; size: number },
  referenceImplementation: (drop: BoundDropout) => Result,
): Result {
  if (dropout && !dropout.sampleMask) return tf.tidy(() => referenceImplementation(dropout));
  const mask = dropout?.sampleMask?.(size);
  return runFused(name, inputs, { ...options, mask }, () => referenceImplementation((x) => applyMask(x, mask)));
}

const MIN_POOL_SIZE = 2 ** 20;

/** The state of `DropoutMasks`, as JSON-serializable values. A pool is stored as the arguments that regenerate it. */
export interface DropoutState {
  random: RandomState;
  pools: { rate: number; maskSize: number; random: RandomState }[];
}

/**
 * Seeded dropout. A mask is a window, at a random offset, into a pool of independent samples that stays on the device.
 * That costs one random number per mask instead of one per element, and gives the same masks on every backend.
 */
export class DropoutMasks {
  readonly #random: SeededRandom;
  readonly #poolByRate = new Map<number, tf.Tensor1D>();
  readonly #poolStateByRate = new Map<number, DropoutState['pools'][number]>();

  constructor(random: SeededRandom) {
    this.#random = random;
  }

  readonly dropout: Dropout = createDropout((size, rate) => {
    if (!(rate >= 0 && rate < 1)) throw new RangeError(`A dropout rate must be in [0, 1), not ${rate}.`);
    if (rate === 0) return undefined;
    const pool = this.#getPool(rate, size);
    return { pool, offset: Math.floor(this.#random.uniform() * (pool.size - size)) };
  });

  getState(): DropoutState {
    return { random: this.#random.getState(), pools: [...this.#poolStateByRate.values()] };
  }

  setState(state: DropoutState): void {
    this.dispose();
    for (const { rate, maskSize, random } of state.pools) {
      this.#random.setState(random);
      this.#getPool(rate, maskSize);
    }
    this.#random.setState(state.random);
  }

  dispose(): void {
    tf.dispose([...this.#poolByRate.values()]);
    this.#poolByRate.clear();
    this.#poolStateByRate.clear();
  }

  /** A pool at least twice the size of the mask, so that there are as many windows as values. */
  #getPool(rate: number, maskSize: number): tf.Tensor1D {
    const current = this.#poolByRate.get(rate);
    if (current && current.size >= 2 * maskSize) return current;
    current?.dispose();
    this.#poolStateByRate.set(rate, { rate, maskSize, random: this.#random.getState() });

    const values = new Float32Array(Math.max(MIN_POOL_SIZE, 4 * maskSize));
    for (let i = 0; i < values.length; i++) values[i] = this.#random.uniform() < rate ? 0 : 1 / (1 - rate);
    const pool = tf.keep(tf.tidy(() => workingPrecision(tf.tensor1d(values))));
    this.#poolByRate.set(rate, pool);
    return pool;
  }
}
