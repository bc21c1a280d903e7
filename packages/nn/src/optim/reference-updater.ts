import * as tf from '@tensorflow/tfjs-core';
import type { AdamWState, AdamWStep, AdamWUpdater } from '../core/fused.ts';

/** The reference implementation of AdamW. Every backend's updater must equal it. */
export function createReferenceUpdater(groups: readonly AdamWState[][]): AdamWUpdater {
  const entries = new Map(
    groups.flatMap((states, groupIndex) => states.map((state) => [state.weight, { state, groupIndex }] as const)),
  );
  return {
    step: (differentiate, groupOptions) =>
      differentiate((weight, gradient) => {
        const { state, groupIndex } = entries.get(weight) as { state: AdamWState; groupIndex: number };
        tf.tidy(() => updateWeight(state, gradient, groupOptions[groupIndex]));
        gradient.dispose();
      }),
  };
}

function updateWeight({ weight, mean, variance }: AdamWState, gradient: tf.Tensor, options: AdamWStep): void {
  const { step, learningRate, weightDecay, beta1, beta2, epsilon } = options;
  mean.assign(tf.add(tf.mul(mean, beta1), tf.mul(gradient, 1 - beta1)));
  variance.assign(tf.add(tf.mul(variance, beta2), tf.mul(tf.square(gradient), 1 - beta2)));
  const scale = tf.add(tf.sqrt(tf.div(variance, 1 - beta2 ** step)), epsilon);
  const change = tf.mul(tf.div(mean, scale), learningRate / (1 - beta1 ** step));
  weight.assign(tf.sub(tf.mul(weight, 1 - learningRate * weightDecay), change));
}
