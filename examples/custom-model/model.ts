// Attention pooling: the classification token's state selects the tokens to read. See docs/your-own-work.md.
import type { Encoding } from '@aspectgraph/encoders';
import { createPairInputs, defineModel, getResource } from '@aspectgraph/models';
import { createLinear, createRandom, crossEntropy, linear, noDropout, variablesIn } from '@aspectgraph/nn';
import { createParameterGroups, type Example, type TrainingConfig } from '@aspectgraph/training';
import * as tf from '@tensorflow/tfjs-core';
import { z } from 'zod';

export default defineModel({
  name: 'attention-pooling',
  title: 'Attention pooling',
  settingsSchema: z.object({ dropout: z.number().min(0).lt(1).default(0.1) }),
  requires: () => ['encoder'],
  createModel(resources, settings, { classCount, seed }) {
    const encoder = getResource(resources, 'encoder');
    const { hiddenSize } = encoder.config;
    const random = createRandom(seed, 'head');
    const query = createLinear(hiddenSize, hiddenSize, random);
    const classifier = createLinear(hiddenSize, classCount, random);
    const head = variablesIn({ query, classifier });

    function forward(inputs: readonly Encoding[], dropout = noDropout): tf.Tensor2D {
      const states = encoder.forward(inputs, dropout); // [B, L, D]
      const pooled = tf.unstack(states).map((padded, index) => {
        const tokens = tf.slice(padded as tf.Tensor2D, 0, inputs[index].ids.length);
        const summary = tf.slice(tokens, encoder.tokenizer.classPosition(inputs[index]), 1);
        const scores = tf.div(tf.matMul(linear(summary, query), tokens, false, true), Math.sqrt(hiddenSize));
        return tf.matMul<tf.Tensor2D>(tf.softmax(scores), tokens); // [1, D]
      });
      return linear(dropout(tf.concat(pooled), settings.dropout), classifier);
    }

    return {
      encode: encoder.encode,
      lengthOf: ({ ids }: Encoding) => ids.length,
      logits: (inputs: readonly Encoding[]) => tf.tidy(() => forward(inputs)),
      loss(batch: readonly Example<Encoding>[], dropout = noDropout) {
        const [inputs, labels] = [batch.map(({ input }) => input), batch.map(({ label }) => label)];
        return tf.tidy(() => tf.mean<tf.Scalar>(crossEntropy(forward(inputs, dropout), labels)));
      },
      parameterGroups: (inputs: readonly Encoding[], config: TrainingConfig) =>
        createParameterGroups({ pretrained: encoder.trainableVariables(inputs), head }, config),
      dispose() {
        encoder.dispose();
        tf.dispose(head);
      },
    };
  },
  createInputs: (model, sentence) => createPairInputs(model, sentence),
});
