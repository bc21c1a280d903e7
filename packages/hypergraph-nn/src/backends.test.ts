import { setupBackend, useBackend } from '@aspectgraph/backends';
import { fit, predict } from '@aspectgraph/training';
import { expectClose } from '../../nn/test/conformance.ts';
import { SETUP_TIMEOUT, createTinyModel } from '../test/fixtures.ts';

const LIBTORCH = { backend: 'libtorch', precision: 'float32' };

beforeAll(async () => {
  await setupBackend('libtorch');
  await setupBackend('tensorflow');
}, SETUP_TIMEOUT);

async function runOnBackend(backend, encoder, callback) {
  await useBackend(backend);
  const fixture = await createTinyModel({}, encoder);
  const result = await callback(fixture);
  fixture.model.dispose();
  return result;
}

describe.each(['tiny-bert', 'tiny-roberta'])('%s', (encoder) => {
  test.each([
    [{ backend: 'tensorflow' }, 1e-5],
    [{ backend: 'wasm', purpose: 'prediction' }, 1e-5],
    [{ backend: 'libtorch', precision: 'bfloat16' }, 3e-2],
  ])('%j predicts what libtorch does in float32', async (backend, tolerance) => {
    const predictProbabilities = ({ model, inputs }) => predict(model, inputs);
    expectClose(
      await runOnBackend(backend, encoder, predictProbabilities),
      await runOnBackend(LIBTORCH, encoder, predictProbabilities),
      tolerance,
    );
  });

  test('tensorflow trains to the same model as libtorch, dropout and learned cutoff included', async () => {
    const train = async ({ model, examples }) => {
      const splits = { train: examples, validation: examples, test: examples };
      const { epochs, testProbabilities } = await fit(model, splits, { epochs: 3, batchSize: 3, learningRate: 1e-3 });
      expect(new Set(epochs.map(({ tensors }) => tensors)).size).toBe(1);
      return [testProbabilities, epochs.map(({ loss, learned }) => [loss, learned.rho, learned.lambda])];
    };
    expectClose(
      await runOnBackend({ backend: 'tensorflow' }, encoder, train),
      await runOnBackend(LIBTORCH, encoder, train),
      1e-3,
    );
  });
});
