// Analyzers beside each other, and beside a host program that uses TensorFlow.js on its `cpu` backend.
import { readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { jest } from '@jest/globals';
import * as tf from '@tensorflow/tfjs-core';
import * as cpu from '../../../backends/src/cpu.ts';
import '../../../nn/test/cpu-backend.ts';
import { createReviews, createTinyOptions } from '../../test/support.ts';

// oneDNN also computes in int8 without VNNI, only slowly.
const hasOneDnn = process.platform === 'linux' && process.arch === 'x64';
jest.unstable_mockModule('../../../backends/src/cpu.ts', () => ({
  ...cpu,
  probeCpu: () => ({ ...cpu.probeCpu(), int8: hasOneDnn }),
}));
const { setupBackend, useBackend } = await import('@aspectgraph/backends');
const { parse } = await import('@aspectgraph/parser');
const { loadAnalyzer } = await import('./analyzer.ts');
const { train } = await import('../train/train.ts');

const getFixturePath = (name) => fileURLToPath(new URL(`../../fixtures/format-1/${name}`, import.meta.url));
const { text, aspects } = JSON.parse(readFileSync(getFixturePath('results.json'), 'utf8')).hgnn;
const loadFixture = (options, model = 'hgnn') => loadAnalyzer(getFixturePath(model), options);
const inputs = new Array(400).fill({ text, aspects });

function expectHostOperationsToWork() {
  tf.tidy(() => {
    expect(tf.gather([5, 6, 7], tf.tensor1d([2], 'int32')).arraySync()).toEqual([7]);
    expect([...tf.conv2d(tf.ones([2, 2, 1]), tf.ones([2, 2, 1, 1]), 1, 'valid').dataSync()]).toEqual([4]);
  });
  expect(tf.getBackend()).toBe('cpu');
}

beforeAll(async () => {
  await setupBackend('libtorch');
  await setupBackend('tensorflow');
}, 1_800_000);

test("parse selects neither a later analyzer's backend nor the host program's default", async () => {
  await parse(text);
  const analyzer = await loadFixture();
  expect([analyzer.backend.backend, tf.getBackend()]).toEqual(['libtorch', undefined]);
  expectHostOperationsToWork();
  analyzer.dispose();
});

test('the host program keeps its backend between training steps, in callbacks and afterwards', async () => {
  const callbacks = { onProgress: expectHostOperationsToWork, onEpoch: expectHostOperationsToWork };
  const pending = train(createReviews(40), { ...createTinyOptions('hgnn', 'trained'), epochs: 2, ...callbacks });
  let isFinished = false;
  for (void pending.catch(() => {}).then(() => (isFinished = true)); !isFinished; await setImmediate()) {
    expectHostOperationsToWork();
  }
  await pending;
  expectHostOperationsToWork();
});

test('analyzers on different backends and the host program can interleave', async () => {
  const allOptions = [
    { backend: 'libtorch', precision: 'float32' },
    { backend: 'wasm' },
    { backend: 'tensorflow' },
    ...(hasOneDnn ? [{ precision: 'int8' }] : []),
  ];
  const hostBufferCount = tf.backend().numDataIds();
  const pending = Promise.all(
    ['hgnn', 'hyperabsa'].flatMap((model) =>
      allOptions.map(async (options) => {
        const analyzer = await loadFixture(options, model);
        return { analyzer, results: await analyzer.analyzeMany(inputs) };
      }),
    ),
  );
  let isFinished = false;
  for (void pending.catch(() => {}).then(() => (isFinished = true)); !isFinished; await setImmediate()) {
    expectHostOperationsToWork();
    expect(tf.backend().numDataIds()).toBe(hostBufferCount);
  }
  for (const { analyzer, results } of await pending) {
    const expected = await analyzer.analyzeMany(inputs);
    expect(results.flat().map(({ probabilities }) => probabilities.good)).toEqual(
      expected.flat().map(({ probabilities }) => expect.closeTo(probabilities.good, 4)),
    );
    analyzer.dispose();
  }
});

(hasOneDnn ? test : test.skip)("one analyzer's int8 quantizes no other", async () => {
  const analyzers = [await loadFixture(), await loadFixture({ precision: 'int8' }), await loadFixture()];
  const [before, quantized, after] = await Promise.all(analyzers.map((analyzer) => analyzer.analyze(text)));
  expect(analyzers.map(({ backend }) => backend.precision === 'int8')).toEqual([false, true, false]);
  expect(after).toEqual(before);
  expect(quantized).not.toEqual(before);
  for (const analyzer of analyzers) analyzer.dispose();
});

test("the host program's variables and scopes do not include an analyzer's tensors", async () => {
  const hostVariable = tf.variable(tf.scalar(3));
  tf.engine().startScope();
  const analyzer = await loadFixture();
  tf.engine().endScope();
  const expected = await analyzer.analyze(text);
  expect(Object.values(tf.engine().registeredVariables)).toEqual([hostVariable]);
  tf.disposeVariables();
  expect(await analyzer.analyze(text)).toEqual(expected);
  analyzer.dispose();
});

test.each(['hgnn', 'hyperabsa'])('dispose of %s is idempotent, and only pending calls complete', async (model) => {
  const tensorCount = tf.memory().numTensors;
  const analyzer = await loadFixture({}, model);
  const expected = await analyzer.analyzeMany(inputs);
  const pending = analyzer.analyzeMany(inputs);
  analyzer.dispose();
  analyzer.dispose();
  for (const [method, argument] of Object.entries({ analyze: text, analyzeMany: [], explain: text, evaluate: [] })) {
    await expect(analyzer[method](argument)).rejects.toThrow('The analyzer has been disposed');
  }
  expect((await pending).at(-1)[0].probabilities.good).toBeCloseTo(expected.at(-1)[0].probabilities.good, 4);
  expect(tf.memory().numTensors).toBe(tensorCount);
});

test('useBackend selects the backend of later analyzers only', async () => {
  await useBackend({ backend: 'wasm', purpose: 'prediction' });
  const first = await loadFixture();
  const wasmBufferCount = tf.backend().numDataIds();
  await useBackend({ backend: 'tensorflow' });
  const second = await loadFixture();
  await first.analyze(text);
  expect([first.backend.backend, second.backend.backend]).toEqual(['wasm', 'tensorflow']);
  expect(tf.findBackend('wasm').numDataIds()).toBe(wasmBufferCount);
  for (const analyzer of [first, second]) analyzer.dispose();
});
