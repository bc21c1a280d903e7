// A complete model in one file. The experiments app's new-model.test.ts registers it.
import { createLinear, createRandom, crossEntropy, linear, noDropout, variablesIn } from '@aspectgraph/nn';
import { createParameterGroups } from '@aspectgraph/training';
import * as tf from '@tensorflow/tfjs-core';
import { z } from 'zod';
import { createPairInputs, defineModel, getResource } from '../src/index.ts';

export const meanPoolingSpec = defineModel({
  name: 'mean-pooling',
  title: 'Mean pooling',
  settingsSchema: z.object({ dropout: z.number().min(0).lt(1).default(0.1) }),
  requires: () => ['encoder'],
  createModel(resources, settings, { classCount, seed }) {
    const encoder = getResource(resources, 'encoder');
    const classifier = createLinear(encoder.config.hiddenSize, classCount, createRandom(seed, 'head'));
    const head = variablesIn(classifier);
    function forward(inputs, dropout = noDropout) {
      const means = inputs.map((input) => tf.mean(encoder.forward([input], dropout), 1));
      return linear(dropout(tf.concat(means), settings.dropout), classifier);
    }
    return {
      encode: encoder.encode,
      lengthOf: ({ ids }) => ids.length,
      logits: (inputs) => tf.tidy(() => forward(inputs)),
      loss(batch, dropout) {
        const [inputs, labels] = [batch.map(({ input }) => input), batch.map(({ label }) => label)];
        return tf.tidy(() => tf.mean(crossEntropy(forward(inputs, dropout), labels)));
      },
      parameterGroups: (inputs, config) =>
        createParameterGroups({ pretrained: encoder.trainableVariables(inputs), head }, config),
      dispose() {
        encoder.dispose();
        tf.dispose(head);
      },
    };
  },
  createInputs: createPairInputs,
});
