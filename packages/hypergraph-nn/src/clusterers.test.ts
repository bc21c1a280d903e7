import { useBackend } from '@aspectgraph/backends';
import { noDropout } from '@aspectgraph/nn';
import { fit } from '@aspectgraph/training';
import * as tf from '@tensorflow/tfjs-core';
import { expectClose } from '../../nn/test/conformance.ts';
import { SETUP_TIMEOUT, createTinyModel } from '../test/fixtures.ts';
import { hyperAbsaSettings } from './settings.ts';

beforeAll(() => useBackend({ precision: 'float32' }), SETUP_TIMEOUT);

test.each([
  ...hyperAbsaSettings.shape.clusterer.unwrap().options.map((clusterer) => ({ clusterer, omit: 'special' })),
  { omit: 'stopwords' },
])('%j learns, leaks nothing, and gives an input the same logits in any batch', async (options) => {
  const before = tf.memory().numTensors;
  const { model, examples, inputs } = await createTinyModel(options);
  tf.tidy(() => {
    const alone = inputs.map((input) => model.logits([input]).arraySync()[0]);
    expectClose(model.logits(inputs).arraySync(), alone, 1e-4);
  });
  // Without dropout, whose noise on three examples is as large as what they learn.
  const loss = () => tf.tidy(() => model.loss(examples, noDropout).arraySync());
  const untrained = loss();
  const config = { epochs: 20, batchSize: 3, learningRate: 3e-3, headLearningRate: 1e-2 };
  await fit(model, { train: examples, validation: examples }, { ...config, restoreBest: false });
  expect(loss()).toBeLessThan(untrained);
  const [{ hyperedges, cosines }] = model.groupings(inputs);
  expect(hyperedges).toContain(-1);
  expect(hyperedges.filter((edge) => edge >= 0)).toHaveLength(cosines.length);
  expect(() => model.clustering(inputs[0])).toThrow(/no dendrogram of all its tokens/);
  model.dispose();
  expect(tf.memory().numTensors).toBe(before);
});
