import { setupBackend, useBackend } from '@aspectgraph/backends';
import { noDropout } from '@aspectgraph/nn';
import { evaluate, fit, predict, recipe } from '@aspectgraph/training';
import * as tf from '@tensorflow/tfjs-core';
import * as fc from 'fast-check';
import { expectClose } from '../../nn/test/conformance.ts';
import { expectSafeDisposal } from '../../nn/test/disposal.ts';
import { SENTENCES, SETUP_TIMEOUT, createTinyModel } from '../test/fixtures.ts';

const LIBTORCH = { backend: 'libtorch', precision: 'float32' };
const ABLATIONS = [
  { dependencyEdges: false },
  { edgeTypes: false },
  { adjacencyEdges: 'none' },
  { adjacencyEdges: 'adj' },
  { adjacencyEdges: 'inter' },
  { attention: false },
  { gate: false },
];

beforeAll(async () => {
  await setupBackend('libtorch');
  await setupBackend('tensorflow');
}, SETUP_TIMEOUT);

async function withTinyModel({ backend = LIBTORCH, options, encoder }, callback) {
  await useBackend(backend);
  const before = tf.memory().numTensors;
  const fixture = await createTinyModel(options, encoder);
  const result = await callback(fixture);
  fixture.model.dispose();
  expect(tf.memory().numTensors).toBe(before);
  return result;
}

const computeLogits = (model, inputs) => tf.tidy(() => model.logits(inputs).arraySync());

describe.each(['none', 'tiny-bert', 'tiny-roberta'])('with encoder %s', (encoder) => {
  test("a sentence's result does not depend on its batch", () =>
    withTinyModel({ encoder }, ({ model, inputs }) => {
      const property = fc.property(fc.array(fc.constantFrom(...inputs), { minLength: 1 }), (batch) => {
        expectClose(
          computeLogits(model, batch),
          batch.flatMap((input) => computeLogits(model, [input])),
          1e-5,
        );
      });
      fc.assert(property, { seed: 1, numRuns: 25 });
    }));

  test.each([
    [{ backend: 'tensorflow' }, 1e-5],
    [{ backend: 'wasm', purpose: 'prediction' }, 1e-5],
    [{ backend: 'libtorch', precision: 'bfloat16' }, 2e-2],
  ])('%j predicts what libtorch does in float32', async (backend, tolerance) => {
    const predictProbabilities = ({ model, inputs }) => predict(model, inputs);
    expectClose(
      await withTinyModel({ backend, encoder }, predictProbabilities),
      await withTinyModel({ encoder }, predictProbabilities),
      tolerance,
    );
  });

  test('tensorflow trains to the same model as libtorch', async () => {
    const train = async ({ model, examples }) => {
      const splits = { train: examples, validation: examples, test: examples };
      const { epochs, testProbabilities } = await fit(model, splits, { epochs: 3, batchSize: 2, learningRate: 1e-3 });
      return [testProbabilities, epochs.map(({ loss }) => loss)];
    };
    const onTensorflow = await withTinyModel({ backend: { backend: 'tensorflow' }, encoder }, train);
    expectClose(onTensorflow, await withTinyModel({ encoder }, train), 1e-3);
  });
});

test("the whole model's gradients are those of finite differences", () =>
  withTinyModel({}, ({ model, examples, inputs }) => {
    const variables = model.parameterGroups(inputs, recipe.parse({})).flatMap((group) => group.variables);
    const loss = () => model.loss(examples, noDropout);
    tf.tidy(() => {
      const { grads } = tf.variableGrads(loss, variables);
      for (const variable of variables) {
        const length = tf.norm(grads[variable.name]).arraySync();
        const step = tf.mul(grads[variable.name], 2e-3 / length);
        const start = tf.clone(variable);
        const [above, below] = [tf.add(start, step), tf.sub(start, step), start].map((values) => {
          variable.assign(values);
          return loss().arraySync();
        });
        expectClose((above - below) / 4e-3, length, 2e-3);
      }
    });
  }));

test.each([{}, ...ABLATIONS])('learns a few sentences with %j', (settings) =>
  withTinyModel({ options: { ...settings, dropout: 0 }, encoder: 'none' }, async ({ model, examples }) => {
    await fit(model, { train: examples, validation: examples }, { epochs: 80, batchSize: 6, headLearningRate: 0.05 });
    expect((await evaluate(model, examples)).scores.accuracy).toBe(1);
  }),
);

test('every ablation changes the result differently', async () => {
  const results = new Set();
  for (const options of [{}, ...ABLATIONS]) {
    results.add(
      await withTinyModel({ options, encoder: 'none' }, ({ model, inputs }) => String(computeLogits(model, inputs))),
    );
  }
  expect(results.size).toBe(8);
});

test('rows follow the order in which the aspects are given', () =>
  withTinyModel({}, ({ model }) => {
    const sentence = SENTENCES[2];
    const reversed = model.encode({ ...sentence, aspects: sentence.aspects.toReversed() });
    expectClose(computeLogits(model, [reversed]), computeLogits(model, [model.encode(sentence)]).toReversed(), 1e-6);
  }));

test("the last layer's attention is over each aspect's own edges, and sums to 1", () =>
  withTinyModel({}, ({ model, inputs }) => {
    const [[, last], alone] = model.attention([inputs[0], inputs[4]]);
    const toSoup = last.filter(({ target }) => target === 1);
    const getWord = (node) => inputs[0].words[inputs[0].graph.nodes[node].words[0]];
    expect(toSoup.map(({ source, type }) => `${getWord(source)} ${type}`)).toEqual([
      'The det',
      'cold nsubj',
      'bread AS.adj',
    ]);
    expect(toSoup.reduce((sum, { weight }) => sum + weight, 0)).toBeCloseTo(1, 6);
    expect(alone).toEqual([[], []]);
  }));

test('relations that training did not see share one vector', () =>
  withTinyModel({}, ({ model }) => {
    const computeWithRelation = (relation) =>
      computeLogits(model, [model.encode({ ...SENTENCES[3], relations: [relation, 'root'] })]);
    expect(computeWithRelation('new')).toEqual(computeWithRelation('other'));
    expect(computeWithRelation('new')).not.toEqual(computeWithRelation('amod'));
  }));

test('rejects invalid input with a specific message', () =>
  withTinyModel({}, async ({ model, inputs }) => {
    expect(() => model.encode({ ...SENTENCES[3], words: ['one'] })).toThrow('words and heads have unequal lengths');
    expect(() => model.encode({ ...SENTENCES[3], aspects: [] })).toThrow('no aspect');
    expect(() => model.loss([{ input: inputs[0], label: [1] }], noDropout)).toThrow('2 aspects and 1 labels');
    await expect(createTinyModel({ layer: 3 }, 'none')).rejects.toThrow('layer');
  }));

test('dispose is idempotent, and use after it is an error', async () => {
  await useBackend({ backend: 'wasm', purpose: 'prediction' });
  await expectSafeDisposal((await createTinyModel()).model, ['logits', 'loss', 'attention', 'parameterGroups']);
});
