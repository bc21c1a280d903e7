import * as tf from '@tensorflow/tfjs-core';
import { backpropagate } from '../core/gradients.ts';
import { fullPrecision } from '../ops/precision.ts';

export type Gradients = Map<tf.Variable, tf.Tensor>;

/** As in PyTorch's `clip_grad_norm_`. */
const NORM_EPSILON = 1e-6;

/** The mean of `losses` and its gradients. One loss's activations are in memory at a time. Call it inside `tf.tidy`. */
export function accumulateGradients(
  losses: readonly (() => tf.Scalar)[],
  weights: readonly tf.Variable[],
): { value: tf.Scalar; gradients: Gradients } {
  const gradients: Gradients = new Map();
  const gradOutput = tf.scalar(1 / losses.length);
  function addGradient(weight: tf.Variable, gradient: tf.Tensor): void {
    const previous = gradients.get(weight);
    gradients.set(
      weight,
      tf.tidy(() => (previous ? tf.add(previous, gradient) : fullPrecision(gradient))),
    );
    for (const tensor of [previous, gradient]) tensor?.dispose();
  }
  const values = losses.map((loss) => backpropagate(loss, weights, addGradient, gradOutput));
  return { value: tf.mean(tf.stack(values)), gradients };
}

/** Scales the gradients so that their joint Euclidean norm is at most `maxNorm`. Nothing is read from the device. */
export function clipGradients(gradients: Gradients, maxNorm: number): void {
  const scale = tf.tidy(() => {
    const squaredNorms = [...gradients.values()].map((gradient) => tf.tidy(() => tf.sum(tf.square(gradient))));
    return tf.minimum(tf.div(maxNorm, tf.add(tf.sqrt(tf.sum(tf.stack(squaredNorms))), NORM_EPSILON)), 1);
  });
  for (const [weight, gradient] of gradients) {
    gradients.set(weight, tf.mul(gradient, scale));
    gradient.dispose();
  }
  scale.dispose();
}
