import * as tf from '@tensorflow/tfjs-core';
import { DisposalGuard } from '../core/disposal.ts';
import { getNativeKernels, type AdamWState, type AdamWUpdater } from '../core/fused.ts';
import { backpropagate } from '../core/gradients.ts';
import { accumulateGradients, clipGradients } from './gradients.ts';
import { createReferenceUpdater } from './reference-updater.ts';
import { toVariable } from '../core/variables.ts';

export interface ParameterGroup {
  variables: tf.Variable[];
  learningRate: number;
  weightDecay: number;
}

export interface AdamWOptions {
  /** Scales all gradients so that their joint Euclidean norm is at most this. Default: no clipping. */
  maxGradientNorm?: number;
}

/** A loss, or several whose mean is minimized with one's activations in memory at a time. */
type Loss = (() => tf.Scalar) | readonly (() => tf.Scalar)[];

const HYPERPARAMETERS = { beta1: 0.9, beta2: 0.999, epsilon: 1e-8 };

/** AdamW (Loshchilov and Hutter, 2019), with a learning rate and a weight decay for each group of variables. */
export class AdamW {
  readonly #groups: readonly ParameterGroup[];
  readonly #states: AdamWState[][];
  readonly #maxGradientNorm: number | undefined;
  #updater: AdamWUpdater | undefined;
  /** The number of completed steps, which sets the bias correction. Assign it to resume a run. */
  stepCount = 0;
  readonly #disposal = new DisposalGuard('The optimizer');

  constructor(groups: readonly ParameterGroup[], { maxGradientNorm }: AdamWOptions = {}) {
    if (maxGradientNorm !== undefined && !(maxGradientNorm > 0)) {
      throw new RangeError(`maxGradientNorm must be positive, but is ${maxGradientNorm}.`);
    }
    this.#maxGradientNorm = maxGradientNorm;
    const createZeros = (like: tf.Tensor): tf.Variable => toVariable(() => tf.zerosLike(like));
    const seen = new Set<tf.Variable>();
    this.#groups = groups;
    // A variable that is listed twice belongs to its last group.
    this.#states = groups
      .toReversed()
      .map(({ variables }) =>
        variables
          .filter((weight) => !seen.has(weight) && seen.add(weight))
          .map((weight) => ({ weight, mean: createZeros(weight), variance: createZeros(weight) })),
      )
      .reverse();
  }

  /** The first and second moment of each weight, in a fixed order. Assign them to resume a run. */
  get moments(): tf.Variable[] {
    return this.#states.flat().flatMap(({ mean, variance }) => [mean, variance]);
  }

  /** Takes one step down the gradient of `loss`, with every learning rate times `rateScale`, and returns the loss. */
  minimize(loss: Loss, rateScale = 1): number {
    return tf.tidy(() => this.step(loss, rateScale).dataSync()[0]);
  }

  /** Like `minimize`, but leaves the loss on the device, so that the host does not wait for it. The caller owns it. */
  step(loss: Loss, rateScale = 1): tf.Scalar {
    this.#disposal.assertNotDisposed();
    this.#updater ??= getNativeKernels().createAdamWUpdater?.(this.#states) ?? createReferenceUpdater(this.#states);
    const updater = this.#updater;
    const losses = [loss].flat();
    if (losses.length === 0) throw new RangeError('loss must contain at least one function.');
    const step = this.stepCount + 1;
    const weights = this.#states.flat().flatMap(({ weight }) => (weight.trainable ? weight : []));
    const groupOptions = this.#groups.map(({ learningRate, weightDecay }) => ({
      ...HYPERPARAMETERS,
      step,
      learningRate: learningRate * rateScale,
      weightDecay,
    }));
    return tf.tidy(() => {
      let value!: tf.Scalar;
      if (losses.length === 1 && this.#maxGradientNorm === undefined) {
        // Each weight may be updated as soon as its own gradient is complete.
        updater.step((receive) => (value = backpropagate(losses[0], weights, receive)), groupOptions);
      } else {
        const accumulated = accumulateGradients(losses, weights);
        if (this.#maxGradientNorm !== undefined) clipGradients(accumulated.gradients, this.#maxGradientNorm);
        updater.step(
          (receive) => accumulated.gradients.forEach((gradient, weight) => receive(weight, gradient)),
          groupOptions,
        );
        value = accumulated.value;
      }
      this.stepCount = step;
      return value;
    });
  }

  /** Frees the moments. The weights stay. */
  dispose(): void {
    this.#disposal.dispose(() => {
      this.#updater?.dispose?.();
      this.#updater = undefined;
      tf.dispose(this.moments);
    });
  }
}
