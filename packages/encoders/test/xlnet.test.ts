import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { useBackend } from '@aspectgraph/backends';
import { AdamW, createRandom, DropoutMasks, openSafetensors } from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';
import * as fc from 'fast-check';
import { loadEncoder } from '../src/encoder.ts';
import { assignGradients } from './gradients.ts';

const DIRECTORY = join(import.meta.dirname, '../fixtures/tiny-xlnet');
const { cases, gradients } = JSON.parse(readFileSync(join(DIRECTORY, '../reference.json'), 'utf8'))['tiny-xlnet'];

const computeMaxDifference = (a, b) =>
  a.reduce((difference, value, index) => Math.max(difference, Math.abs(value - b[index])), 0);

function readTensors(directory) {
  const file = openSafetensors(join(directory, 'model.safetensors'));
  const tensors = [...file.shapes].map(([name, shape]) => [
    name.replace(/^transformer\./, ''),
    { shape, values: [...tf.tidy(() => file.read(name).dataSync())] },
  ]);
  file.close();
  return Object.fromEntries(tensors);
}

let encoder, outputDirectory;
beforeAll(() => useBackend({ backend: 'libtorch', precision: 'float32' }), 1_800_000);
beforeEach(async () => {
  encoder = await loadEncoder(DIRECTORY);
  outputDirectory = mkdtempSync(join(tmpdir(), 'aspectgraph-xlnet-'));
});
afterEach(() => {
  encoder.dispose();
  rmSync(outputDirectory, { recursive: true });
});

test("saves each tensor of XLNetModel under transformers' name and in its layout", async () => {
  await encoder.save(outputDirectory);
  const original = Object.entries(readTensors(DIRECTORY)).filter(([name]) => !name.startsWith('lm_loss.'));
  expect(readTensors(outputDirectory)).toEqual(Object.fromEntries(original));
});

test("has PyTorch's gradients on a padded batch", async () => {
  const batch = cases.slice(0, 3).map(({ text, pair }) => encoder.encode(text, pair));
  assignGradients(encoder, batch);
  await encoder.save(outputDirectory);
  const saved = readTensors(outputDirectory);
  expect(Object.keys(gradients)).toHaveLength(17);
  for (const [name, expected] of Object.entries(gradients)) {
    expect(computeMaxDifference(expected, saved[name].values)).toBeLessThan(1e-4);
  }
});

test("a sequence's states do not depend on the rest of its batch", () => {
  const text = fc.string({ maxLength: 12 });
  const property = fc.property(fc.array(fc.tuple(text, text), { minLength: 2, maxLength: 4 }), (pairs) => {
    const batch = pairs.map((pair) => encoder.encode(...pair));
    const [alone, together] = [[batch[0]], batch].map((subset) => tf.tidy(() => encoder.forward(subset).dataSync()));
    expect(computeMaxDifference(alone, together)).toBeLessThan(1e-4);
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});

test('learns under dropout, and leaks no tensor', () => {
  const batch = [encoder.encode('The soup was cold.', 'soup'), encoder.encode('Fine tea.', 'tea')];
  const masks = new DropoutMasks(createRandom(1, 'dropout'));
  const optimizer = new AdamW([{ variables: encoder.trainableVariables(batch), learningRate: 0.03, weightDecay: 0 }]);
  const step = () => optimizer.minimize(() => tf.mean(tf.square(tf.sub(encoder.forward(batch, masks.dropout), 1))));
  const first = step();
  const tensors = tf.memory().numTensors;
  expect(Array.from({ length: 20 }, step).at(-1)).toBeLessThan(first / 2);
  expect(tf.memory().numTensors).toBe(tensors);
  for (const owner of [optimizer, masks]) owner.dispose();
});

test('accepts 2,048 tokens and rejects more, even as one word', () => {
  expect(encoder.encode('was '.repeat(2046)).ids).toHaveLength(2048);
  expect(() => encoder.encode('was '.repeat(2047))).toThrow(/The input has 2049 tokens, and .* accepts at most 2048/);
  expect(() => encoder.encode('#'.repeat(150_000))).toThrow('accepts at most 2048');
});
