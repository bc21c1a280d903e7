import { toVariable, type ParameterGroup, type Random } from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';

export type CutoffParameters = Record<'rho' | 'lambda', number>;

/** Two cutoffs for each sequence of a batch, on opposite sides of the current one. */
export interface Perturbation {
  sides: [plus: CutoffParameters[], minus: CutoffParameters[]];
  /** From each sequence's loss under the two, a term to add to the loss. It is zero, and carries the gradient. */
  surrogate(plus: tf.Tensor1D, minus: tf.Tensor1D): tf.Scalar;
}

/** σ. At ρ = 0.3 it moves the window by about two merges in thirty, so that the two cuts often differ. */
const NOISE_SCALE = 0.3;
/** The paper's learning rate, used here only for θ. */
const LEARNING_RATE = 1e-2;
/** Keeps an initial ρ of 1 finite in logit space. */
const MAX_INITIAL_RHO = 0.999;

const decodeTheta = (logitRho: number, logLambda: number): CutoffParameters => ({
  rho: 1 / (1 + Math.exp(-logitRho)),
  lambda: Math.exp(logLambda),
});

/**
 * Trainable ρ and λ. No gradient passes Eq. 2's floor or the cut, so this estimates the gradient of the loss
 * smoothed over θ = (logit ρ, log λ), from a pair of cuts for each sequence:
 *
 *     ∇θ ≈ mean of ε · (loss(θ + σε) − loss(θ − σε)) / 2σ,        ε ~ N(0, I)
 *
 * Every θ gives ρ in (0, 1] and λ > 0.
 */
export class LearnedCutoff {
  readonly parameterGroup: ParameterGroup;
  /** θ */
  readonly theta: tf.Variable;
  readonly #random: Random;

  constructor({ rho, lambda }: CutoffParameters, random: Random) {
    const initialRho = Math.min(rho, MAX_INITIAL_RHO);
    this.theta = toVariable(() => tf.tensor1d([Math.log(initialRho / (1 - initialRho)), Math.log(lambda)]));
    this.#random = random;
    this.parameterGroup = { variables: [this.theta], learningRate: LEARNING_RATE, weightDecay: 0 };
  }

  /** ρ and λ from the values of `theta`, which are read from the device unless provided. */
  getParameters([logitRho, logLambda]: Float32Array = this.theta.dataSync<'float32'>()): CutoffParameters {
    return decodeTheta(logitRho, logLambda);
  }

  /** Call it inside `tf.tidy`, with the current values of `theta`. */
  perturb(sequenceCount: number, [logitRho, logLambda]: Float32Array): Perturbation {
    const noise = Array.from({ length: sequenceCount }, () => [this.#random.normal(), this.#random.normal()]);
    const shiftCutoffs = (step: number): CutoffParameters[] =>
      noise.map(([rhoNoise, lambdaNoise]) => decodeTheta(logitRho + step * rhoNoise, logLambda + step * lambdaNoise));
    const scaledNoise = tf.tensor2d(
      noise.map((pair) => pair.map((value) => value / (2 * NOISE_SCALE * sequenceCount))),
    );

    return {
      sides: [shiftCutoffs(NOISE_SCALE), shiftCutoffs(-NOISE_SCALE)],
      surrogate: (plus, minus) =>
        tf.customGrad<tf.Scalar>((_, save) => {
          const differences = tf.reshape(tf.sub(plus, minus), [sequenceCount, 1]);
          (save as tf.GradSaveFunc)([tf.sum(tf.mul(differences, scaledNoise), 0)]);
          return {
            value: tf.scalar(0),
            gradFunc: (scale: tf.Tensor, [gradient]: tf.Tensor[]) => tf.mul(scale, gradient),
          };
        })(this.theta),
    };
  }

  dispose(): void {
    this.theta.dispose();
  }
}
