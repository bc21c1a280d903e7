import { useBackend } from '@aspectgraph/backends';
import { createRandom, noDropout } from '@aspectgraph/nn';
import { fit, predict, recipe } from '@aspectgraph/training';
import * as tf from '@tensorflow/tfjs-core';
import { expectClose } from '../../nn/test/conformance.ts';
import { expectSafeDisposal } from '../../nn/test/disposal.ts';
import { SETUP_TIMEOUT, createTinyModel } from '../test/fixtures.ts';

async function trainTinyModel(modelOptions, fitOptions) {
  const { model, examples } = await createTinyModel(modelOptions);
  const settings = { epochs: 20, batchSize: 3, learningRate: 3e-3, headLearningRate: 1e-2, ...fitOptions };
  const result = await fit(model, { train: examples, validation: examples, test: examples }, settings);
  model.dispose();
  return result;
}

describe('in float32', () => {
  beforeAll(() => useBackend({ precision: 'float32' }), SETUP_TIMEOUT);

  test.each([
    ['tiny-bert', {}],
    // These weights are on the boundary between two cuts, where the loss is not differentiable. A single hyperedge has no boundary.
    ['tiny-roberta', { cutoff: 'fallback', lambda: 100 }],
  ])('every gradient on %s agrees with finite differences', async (encoder, options) => {
    const { model, examples, inputs } = await createTinyModel({ ...options, learnCutoff: false }, encoder);
    const variables = model.parameterGroups(inputs, recipe.parse({})).flatMap((group) => group.variables);
    const loss = () => model.loss(examples, noDropout);
    const { grads } = tf.variableGrads(loss, variables);
    const random = createRandom(1, 'direction');

    for (const variable of variables) {
      // Half along the gradient and half at random, so that the slope exceeds float32's rounding error.
      const normalize = (x) => tf.div(x, tf.sqrt(tf.sum(tf.square(x))));
      const direction = tf.add(normalize(grads[variable.name]), normalize(tf.rand(variable.shape, random.normal)));
      const start = tf.clone(variable);
      const computeLossAt = (distance) => {
        variable.assign(tf.add(start, tf.mul(direction, distance)));
        return loss().arraySync();
      };
      // The loss jumps where a cut changes, so one of three step sizes has to agree.
      const slope = tf.sum(tf.mul(grads[variable.name], direction)).arraySync();
      const errors = [1e-2, 2e-3, 4e-4].map((step) =>
        Math.abs((computeLossAt(step) - computeLossAt(-step)) / (2 * step) / slope - 1),
      );
      variable.assign(start);
      expect(Math.min(...errors)).toBeLessThan(0.01);
    }
    model.dispose();
  });

  test("a sentence's result does not depend on its batch", async () => {
    const { model, inputs } = await createTinyModel();
    const alone = await Promise.all(inputs.map((input) => predict(model, [input])));
    expectClose(alone, await predict(model, inputs), 1e-5);
  });

  test.each([{ cutoff: 'fallback' }, { rho: 0.8 }, { lambda: 3, rho: 0.1 }, { linkage: 'single' }, { seed: 2 }])(
    '%j changes the result',
    async (options) => {
      const [baseline, changed] = [await createTinyModel(), await createTinyModel(options)];
      expect(await predict(changed.model, changed.inputs)).not.toEqual(await predict(baseline.model, baseline.inputs));
    },
  );

  test.each([
    [{ heads: 5 }, /heads must divide the encoder's hidden size, 16/],
    [{ rho: 0 }, /rho/],
    [{ lamda: 1 }, /lamda/],
  ])('rejects %j', (options, message) => expect(createTinyModel(options)).rejects.toThrow(message));
});

describe.each(['float32', 'bfloat16'])('training in %s', (precision) => {
  beforeAll(() => useBackend({ precision }), SETUP_TIMEOUT);

  test('fits its examples, moves ρ and λ, and leaks nothing', async () => {
    const before = [tf.memory().numTensors, tf.backend().numDataIds()];
    const { epochs, path } = await trainTinyModel({}, { epochs: 60 });
    expect(epochs.at(-1).test.accuracy).toBe(1);
    expect(Math.max(...path.map(({ rho }) => Math.abs(rho - 0.3)))).toBeGreaterThan(1e-3);
    expect(Math.max(...path.map(({ lambda }) => Math.abs(lambda - 0.75)))).toBeGreaterThan(1e-3);
    expect(new Set(epochs.map(({ tensors }) => tensors)).size).toBe(1);
    expect([tf.memory().numTensors, tf.backend().numDataIds()]).toEqual(before);
  });

  test('keeps ρ and λ fixed with learnCutoff: false', async () => {
    const { epochs } = await trainTinyModel({ learnCutoff: false, rho: 0.5 }, { epochs: 2 });
    expect(epochs.at(-1).learned).toEqual({ rho: 0.5, lambda: 0.75 });
  });

  test('the same seed gives the same result twice', async () => {
    const run = async (seed) => {
      const { testProbabilities, path } = await trainTinyModel({ seed }, { seed, epochs: 3 });
      return { testProbabilities, path };
    };
    expect(await run(1)).toEqual(await run(1));
    expect(await run(1)).not.toEqual(await run(2));
  });
});

test('dispose is idempotent, and use after it is an error', async () => {
  await useBackend({ backend: 'wasm', purpose: 'prediction' });
  await expectSafeDisposal((await createTinyModel()).model, [
    'logits',
    'loss',
    'learned',
    'clustering',
    'parameterGroups',
  ]);
});
