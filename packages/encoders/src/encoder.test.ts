import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { useBackend } from '@aspectgraph/backends';
import * as tf from '@tensorflow/tfjs-core';
import { AdamW } from '@aspectgraph/nn';
import { expectSafeDisposal } from '../../nn/test/disposal.ts';
import { loadEncoder } from './encoder.ts';
import { wordStates } from './word-states.ts';

const getFixturePath = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
const reference = JSON.parse(readFileSync(getFixturePath('reference.json'), 'utf8'));
const TINY = ['tiny-bert', 'tiny-roberta', 'tiny-xlnet'];
const DOWNLOAD_TIMEOUT = 1_800_000;

async function expectHiddenStates(model) {
  const { stride, cases } = reference[model];
  const initial = tf.memory().numTensors;
  const encoder = await loadEncoder(TINY.includes(model) ? getFixturePath(model) : model);
  for (const batch of [cases, cases.toReversed(), ...cases.map((testCase) => [testCase])]) {
    const states = tf.tidy(() =>
      encoder.forward(batch.map(({ text, pair }) => encoder.encode(text, pair))).arraySync(),
    );
    const errors = batch.flatMap(({ hidden }, row) =>
      hidden.flatMap((vector, token) => vector.map((value, i) => Math.abs(value - states[row][token][i * stride]))),
    );
    expect(Math.max(...errors)).toBeLessThan(1e-4);
  }
  encoder.dispose();
  expect(tf.memory().numTensors).toBe(initial);
}

describe('on wasm', () => {
  beforeAll(() => useBackend({ backend: 'wasm', purpose: 'prediction' }));
  test.each(TINY)("%s has transformers' hidden states, alone or in a batch", expectHiddenStates);
});

describe('on libtorch', () => {
  beforeAll(() => useBackend({ backend: 'libtorch', precision: 'float32' }), DOWNLOAD_TIMEOUT);

  test.each(Object.keys(reference))(
    "%s has transformers' hidden states, alone or in a batch",
    expectHiddenStates,
    DOWNLOAD_TIMEOUT,
  );

  test.each(Object.keys(reference))("%s gives each word the mean of transformers' subword states", async (model) => {
    const { stride, split } = reference[model];
    const encoder = await loadEncoder(TINY.includes(model) ? getFixturePath(model) : model);
    const batch = [encoder.encodeWords(['Tea']), encoder.encodeWords(split.words)];
    expect(batch[1].ids).toEqual(split.ids);
    const states = tf.tidy(() => wordStates(encoder.forward(batch), batch).arraySync()).slice(1);
    const errors = split.states.flatMap((row, word) =>
      row.map((value, i) => Math.abs(value - states[word][i * stride])),
    );
    expect(Math.max(...errors)).toBeLessThan(1e-4);
    encoder.dispose();
  });

  test.each(TINY)('%s is saved and reloaded with its trained weights', async (model) => {
    const directory = mkdtempSync(join(tmpdir(), 'aspectgraph-saved-'));
    const encoder = await loadEncoder(getFixturePath(model));
    const computeStates = (instance) =>
      tf.tidy(() => instance.forward([instance.encode('The soup was cold.', 'bread')]).arraySync());
    const initial = computeStates(encoder);
    const batch = [encoder.encode('The soup was cold.', 'soup')];
    const optimizer = new AdamW([{ variables: encoder.trainableVariables(batch), learningRate: 0.01, weightDecay: 0 }]);
    optimizer.minimize(() => tf.sum(tf.tanh(encoder.forward(batch))));
    await encoder.save(directory);
    const restored = await loadEncoder(directory);
    expect(computeStates(restored)).toEqual(computeStates(encoder));
    expect(computeStates(restored)).not.toEqual(initial);
    for (const owner of [optimizer, encoder, restored]) owner.dispose();
    rmSync(directory, { recursive: true });
  });

  test.each(TINY)('every weight of %s gets a gradient', async (model) => {
    const encoder = await loadEncoder(getFixturePath(model));
    const batch = [encoder.encode('The soup was cold.', 'soup'), encoder.encode('Fine tea.', 'tea')];
    const variables = encoder.trainableVariables(batch);
    const { grads } = tf.variableGrads(() => tf.sum(tf.tanh(encoder.forward(batch))), variables);
    const { family, layerCount } = encoder.config;
    expect(variables).toHaveLength(family === 'xlnet' ? 1 + 17 * layerCount : 5 + 12 * layerCount);
    for (const { name } of variables) expect(tf.max(tf.abs(grads[name])).arraySync()).toBeGreaterThan(0);
    encoder.dispose();
  });

  test('rejects an input that is too long, and accepts the maximum length', async () => {
    const encoder = await loadEncoder(getFixturePath('tiny-roberta'));
    expect(() => encoder.encode('\x01'.repeat(127))).toThrow(
      /The input has 129 tokens, and .*tiny-roberta accepts at most 128/,
    );
    expect(encoder.forward([encoder.encode('\x01'.repeat(126))]).shape).toEqual([1, 128, 16]);
    encoder.dispose();
  });

  test.each([
    [{ intermediate_size: 64 }, /intermediate.dense.weight has shape \[32,16\], but config.json implies \[64,16\]/],
    [{ num_hidden_layers: 3 }, /no tensor named encoder.layer.2.attention.self.query.weight/],
  ])('rejects weights that do not match the config %j, and leaks no tensor', async (change, message) => {
    const directory = mkdtempSync(join(tmpdir(), 'encoder-'));
    cpSync(getFixturePath('tiny-bert'), directory, { recursive: true });
    const config = join(directory, 'config.json');
    writeFileSync(config, JSON.stringify({ ...JSON.parse(readFileSync(config, 'utf8')), ...change }));
    const initial = tf.memory().numTensors;
    await expect(loadEncoder(directory)).rejects.toThrow(message);
    expect(tf.memory().numTensors).toBe(initial);
    rmSync(directory, { recursive: true });
  });
});

test('dispose is idempotent, and use after it is an error', async () => {
  await useBackend({ backend: 'wasm', purpose: 'prediction' });
  await expectSafeDisposal(await loadEncoder(getFixturePath('tiny-bert')), ['forward', 'trainableVariables', 'save']);
});
