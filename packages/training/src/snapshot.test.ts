import { createLinear, createRandom, crossEntropy, linear, variablesIn } from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';
import '../../nn/test/cpu-backend.ts';
import { trainAndSelect } from './index.ts';

const dataRandom = createRandom(1, 'data');
// Five batches of one normal value each leave a spare normal value after every odd epoch.
const examples = Array.from({ length: 20 }, () => {
  const input = [dataRandom.normal(), dataRandom.normal()];
  return { input, label: Number(input[0] > input[1]) };
});
const MERITS = [1, 3, 2, 0];

function createMemoryStore() {
  let saved;
  return {
    async save(state, tensors) {
      const arrays = new Map([...tensors].map(([name, tensor]) => [name, tensor.arraySync()]));
      saved = { json: JSON.stringify(state), arrays };
    },
    load: async () =>
      saved && { state: JSON.parse(saved.json), readTensor: (name) => tf.tensor(saved.arrays.get(name)), close() {} },
  };
}

async function runTraining({ failingEpoch, ...options } = {}) {
  const layer = createLinear(2, 2, createRandom(1, 'weights'));
  const noise = createRandom(1, 'noise');
  const model = {
    randomStreams: [noise],
    lengthOf: () => 1,
    parameterGroups: () => [{ variables: variablesIn(layer), learningRate: 0.1, weightDecay: 0.01 }],
    loss(batch, dropout) {
      const inputs = dropout(tf.add(tf.tensor2d(batch.map(({ input }) => input)), noise.normal()), 0.2);
      const labels = batch.map(({ label }) => label);
      return tf.mean(crossEntropy(dropout(linear(inputs, layer), 0.1), labels));
    },
    learned: () => ({ bias: layer.bias.dataSync()[0] }),
  };
  const steps = [];
  function onProgress({ epoch, step }) {
    if (epoch === failingEpoch) throw new Error('interrupted');
    steps.push(step);
  }
  try {
    const { bestEpoch, epochs, path } = await trainAndSelect(
      model,
      examples,
      { assess: async (epoch) => ({ merit: MERITS[epoch] }), merit: ({ merit }) => merit },
      { epochs: MERITS.length, batchSize: 4, onProgress, ...options },
    );
    const weights = variablesIn(layer).map((variable) => variable.arraySync());
    return { bestEpoch, path, losses: epochs.map(({ loss }) => loss), weights, steps };
  } finally {
    tf.dispose(variablesIn(layer));
  }
}

test.each([
  [1, true],
  [2, true],
  [3, true],
  [3, false],
])('resuming after %i epochs gives identical results, with restoreBest=%s', async (epochCount, restoreBest) => {
  const tensorCount = tf.memory().numTensors;
  const expected = await runTraining({ restoreBest });
  const snapshotStore = createMemoryStore();
  await expect(runTraining({ restoreBest, snapshotStore, failingEpoch: epochCount })).rejects.toThrow('interrupted');

  const resumed = await runTraining({ restoreBest, snapshotStore });
  expect(resumed).toEqual({ ...expected, steps: expected.steps.slice(5 * epochCount) });
  expect(tf.memory().numTensors).toBe(tensorCount);
});

test('resuming after the last epoch restores the best weights without a step', async () => {
  const snapshotStore = createMemoryStore();
  const expected = await runTraining({ snapshotStore });
  expect(await runTraining({ snapshotStore })).toEqual({ ...expected, bestEpoch: 1, steps: [] });
});
