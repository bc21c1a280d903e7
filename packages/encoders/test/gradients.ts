import * as tf from '@tensorflow/tfjs-core';

/**
 * Replaces each weight of `encoder` by the gradient of the sum of tanh(state) over the unpadded tokens of `batch`.
 * Saving the encoder then writes the gradients under transformers' names and in its layouts.
 */
export function assignGradients(encoder, batch) {
  const variables = encoder.trainableVariables(batch);
  tf.tidy(() => {
    const { grads } = tf.variableGrads(() => {
      const states = tf.tanh(encoder.forward(batch));
      const mask = batch.map(({ ids }) => Array.from({ length: states.shape[1] }, (_, i) => [Number(i < ids.length)]));
      return tf.sum(tf.mul(states, mask));
    }, variables);
    for (const variable of variables) variable.assign(grads[variable.name]);
  });
}
