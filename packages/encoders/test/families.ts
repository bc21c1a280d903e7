import { mkdtempDisposableSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AdamW, createRandom, DropoutMasks, openSafetensors } from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';
import { loadEncoder } from '../src/encoder.ts';
import { assignGradients } from './gradients.ts';

export const FIXTURES = join(import.meta.dirname, '../fixtures');
export const reference = JSON.parse(readFileSync(join(FIXTURES, 'families.json'), 'utf8'));

/** Defines the tests that each model of families.py passes on the active backend. */
export function defineFamilyTests({ trains }) {
  describe.each(Object.keys(reference))('%s', (name) => {
    const { cases, stride, gradients } = reference[name];
    let encoder, batch, outputDirectory, initialTensorCount;
    beforeEach(async () => {
      initialTensorCount = tf.memory().numTensors;
      encoder = await loadEncoder(join(FIXTURES, name));
      batch = cases.slice(0, 3).map(({ text, pair }) => encoder.encode(text, pair));
      outputDirectory = mkdtempDisposableSync(join(tmpdir(), 'aspectgraph-family-'));
    });
    afterEach(() => {
      encoder.dispose();
      outputDirectory.remove();
      expect(tf.memory().numTensors).toBe(initialTensorCount);
    });

    test("has transformers' hidden states, alone or in a batch", () => {
      for (const subset of [cases, ...cases.map((testCase) => [testCase])]) {
        const encodings = subset.map(({ text, pair }) => encoder.encode(text, pair));
        const states = tf.tidy(() => encoder.forward(encodings).arraySync());
        const errors = subset.flatMap(({ hidden }, row) =>
          hidden.flatMap((vector, token) => vector.map((value, i) => Math.abs(value - states[row][token][i * stride]))),
        );
        expect(Math.max(...errors)).toBeLessThan(1e-4);
      }
    });
    if (!trains) return;

    test("has PyTorch's gradients on a padded batch", async () => {
      assignGradients(encoder, batch);
      await encoder.save(outputDirectory.path);
      const file = openSafetensors(join(outputDirectory.path, 'model.safetensors'));
      // The word embeddings are the one tensor without a reference gradient.
      expect(file.shapes.size).toBe(Object.keys(gradients).length + 1);
      for (const [tensorName, expected] of Object.entries(gradients)) {
        const values = tf.tidy(() => file.read(tensorName).dataSync());
        const projection = values.reduce((sum, value, index) => sum + value * Math.cos(index), 0);
        expect({ tensorName, projection }).toEqual({ tensorName, projection: expect.closeTo(expected, 2) });
      }
      file.close();
    });

    test('learns under dropout, and is reloaded with its trained weights and its tokenizer', async () => {
      const masks = new DropoutMasks(createRandom(1, 'dropout'));
      const variables = encoder.trainableVariables(batch);
      const optimizer = new AdamW([{ variables, learningRate: 0.05, weightDecay: 0 }]);
      const runStep = () =>
        optimizer.minimize(() => tf.mean(tf.square(tf.sub(encoder.forward(batch, masks.dropout), 1))));
      const losses = Array.from({ length: 4 }, runStep);
      expect(losses.at(-1)).toBeLessThan(0.9 * losses[0]);

      await encoder.save(outputDirectory.path);
      const restored = await loadEncoder(outputDirectory.path);
      expect(restored.encode(cases[2].text, cases[2].pair)).toEqual(batch[2]);
      const [actual, expected] = [restored, encoder].map((model) => tf.tidy(() => model.forward(batch).arraySync()));
      expect(actual).toEqual(expected);
      for (const owner of [optimizer, masks, restored]) owner.dispose();
    });
  });
}
