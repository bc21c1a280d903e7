import { createLinear, createRandom, crossEntropy, linear, variablesIn } from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';
import '../../nn/test/cpu-backend.ts';
import { evaluate, fit, predict } from './index.ts';

function createLogisticRegression() {
  const layer = createLinear(2, 2, createRandom(1, 'weights'));
  const logits = (inputs) => linear(tf.tensor2d(inputs), layer);
  return {
    logits,
    lengthOf: ([x]) => Math.ceil(Math.abs(x)),
    parameterGroups: (_, { headLearningRate, weightDecay }) => [
      { variables: variablesIn(layer), learningRate: headLearningRate, weightDecay },
    ],
    loss(batch, dropout) {
      const scores = dropout(logits(batch.map(({ input }) => input)), 0.1);
      return tf.mean(
        crossEntropy(
          scores,
          batch.map(({ label }) => label),
        ),
      );
    },
    learned: () => ({ bias: layer.bias.dataSync()[0] }),
  };
}

function sampleExamples(stream, count) {
  const random = createRandom(1, stream);
  return Array.from({ length: count }, () => {
    const input = [random.normal(), random.normal()];
    return { input, label: Number(input[0] > input[1]) };
  });
}
const invertLabels = (examples) => examples.map(({ input, label }) => ({ input, label: 1 - label }));
const splits = {
  train: sampleExamples('train', 100),
  validation: sampleExamples('validation', 50),
  test: sampleExamples('test', 50),
};
const options = { epochs: 4, headLearningRate: 0.1 };
const omitMeasurements = ({ epochs, ...rest }) => ({ ...rest, epochs: epochs.map(({ loss }) => loss) });

test('learns, reports every step, and keeps no tensor', async () => {
  const model = createLogisticRegression();
  const before = tf.memory().numTensors;
  const events = [];
  const { epochs, bestEpoch, path } = await fit(model, splits, {
    ...options,
    onProgress: (event) => events.push(event),
  });

  expect(epochs[bestEpoch].test.accuracy).toBeGreaterThanOrEqual(0.9);
  expect(epochs.at(-1).loss).toBeLessThan(epochs[0].loss);
  expect(events.map(({ step, steps }) => [step, steps])).toEqual(Array.from({ length: 28 }, (_, i) => [i + 1, 28]));
  expect(epochs[0].tokens).toBe(splits.train.reduce((sum, { input }) => sum + model.lengthOf(input), 0));
  expect(path.at(-1)).toEqual({ step: 28, ...epochs.at(-1).learned });
  expect(new Set(epochs.map(({ tensors }) => tensors)).size).toBe(1);
  expect(tf.memory().numTensors).toBe(before);
});

test('selects on validation, whatever the test scores, and restores that epoch', async () => {
  const model = createLogisticRegression();
  const invertedSplits = { ...splits, validation: invertLabels(splits.validation) };
  const { epochs, bestEpoch, testProbabilities } = await fit(model, invertedSplits, {
    epochs: 6,
    headLearningRate: 0.04,
  });

  expect(bestEpoch).toBe(0);
  expect(epochs.at(-1).test.accuracy).toBeGreaterThan(epochs[0].test.accuracy);
  expect(await evaluate(model, splits.test)).toEqual({ scores: epochs[0].test, probabilities: testProbabilities });
});

test('the seed determines the result', async () => {
  const run = async (seed) => omitMeasurements(await fit(createLogisticRegression(), splits, { ...options, seed }));
  expect(await run(7)).toEqual(await run(7));
  expect(await run(7)).not.toEqual(await run(8));
});

test('predictions come in the order of the inputs', async () => {
  const model = createLogisticRegression();
  const inputs = splits.train.map(({ input }) => input);
  expect(await predict(model, inputs)).toEqual(tf.softmax(model.logits(inputs)).arraySync());
});

test('macro F1 covers a class that the examples and the predictions lack', async () => {
  const model = { lengthOf: () => 1, logits: (inputs) => tf.tensor2d(inputs) };
  expect((await evaluate(model, [{ input: [1, 0], label: 0 }])).scores).toEqual({ accuracy: 1, macroF1: 0.5 });
});

test('divergence is an error that names the step', async () => {
  const train = [{ input: [NaN, 0], label: 0 }];
  await expect(fit(createLogisticRegression(), { ...splits, train })).rejects.toThrow(/diverged at step 1 of 5/);
});

test.each([
  [{ train: [] }, {}, /no training examples/],
  [{ validation: [] }, {}, /no validation examples/],
  [{ train: [{ input: [0, 0], label: 2 }] }, {}, /label must be an integer from 0 to 1, not 2/],
  [{}, { epochs: 0 }, /epochs/],
  [{}, { epocs: 2 }, /epocs/],
])('rejects %j with %j', async (data, settings, message) => {
  await expect(fit(createLogisticRegression(), { ...splits, ...data }, settings)).rejects.toThrow(message);
});

test('micro-batches of unequal sizes give the steps of the whole batch, and clipping changes them', async () => {
  async function trainLosses(settings) {
    const model = createLogisticRegression();
    const withoutDropout = { ...model, loss: (batch) => model.loss(batch, (x) => x) };
    return (await fit(withoutDropout, splits, { ...options, ...settings })).epochs.map(({ loss }) => loss);
  }
  const expected = (await trainLosses({})).map((loss) => expect.closeTo(loss, 5));
  expect(await trainLosses({ microBatchCount: 3 })).toEqual(expected);
  expect(await trainLosses({ maxGradientNorm: 1000 })).toEqual(expected);
  expect(await trainLosses({ maxGradientNorm: 0.01 })).not.toEqual(expected);
});
