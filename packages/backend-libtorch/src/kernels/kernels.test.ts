import * as tf from '@tensorflow/tfjs-core';
import * as fc from 'fast-check';
import { expectClose } from '../../../nn/test/conformance.ts';
import '../../../nn/test/cpu-backend.ts';
import { useBackend } from '@aspectgraph/backends';

let libtorch;
beforeAll(async () => {
  await useBackend({ backend: 'libtorch', device: process.env.ASPECTGRAPH_TEST_DEVICE ?? 'cpu', precision: 'float32' });
  libtorch = tf.getBackend();
}, 1_800_000);

const toPositive = (x) => tf.add(tf.abs(x), 0.5);
const toInteger = (x) => tf.cast(tf.mul(x, 3), 'int32');
const mapOperations = (names, create) => Object.fromEntries(names.map((name) => [name, create(tf[name])]));

// `x` is [A, B, C] and `y` is [B, C].
const DIFFERENTIABLE = {
  ...mapOperations(
    ['abs', 'erf', 'exp', 'neg', 'relu', 'sigmoid', 'square', 'tanh', 'softmax', 'logSoftmax'],
    (f) => (x) => f(x),
  ),
  ...mapOperations(['log', 'log1p', 'sqrt', 'rsqrt'], (f) => (x) => f(toPositive(x))),
  ...mapOperations(['add', 'sub', 'mul'], (f) => f),
  ...mapOperations(['maximum', 'minimum'], (f) => (x) => f(x, tf.square(x))),
  ...mapOperations(['sum', 'mean', 'max', 'min'], (f) => (x) => tf.add(f(x, -1, true), f(x))),
  div: (x, y) => tf.div(x, toPositive(y)),
  pow: (x, y) => tf.pow(toPositive(x), y),
  leakyRelu: (x) => tf.leakyRelu(x, 0.2),
  where: (x, y) => tf.where(tf.greaterEqual(tf.tensor(y.arraySync()), 0), x, tf.neg(x)),
  matMul: (x) => tf.add(tf.sum(tf.matMul(x, x, true)), tf.matMul(x, x, false, true)),
  'matMul with broadcasting': (x, y) => tf.matMul(x, tf.tensor([y.arraySync()]), false, true),
  transpose: (x) => tf.transpose(x, [2, 0, 1]),
  expandDims: (x) => tf.expandDims(tf.expandDims(x, -1), 1),
  tile: (x) => tf.tile(x, [1, 2, 1]),
  concat: (x) => tf.concat([x, tf.neg(x)], -1),
  stack: (x) => tf.stack(tf.unstack(tf.concat([x, tf.neg(x)], 1), 1), 2),
  split: (x) => tf.split(tf.tile(x, [1, 1, 3]), [x.shape[2], 2 * x.shape[2]], 2)[1],
  slice: (x) => tf.slice(x, [0, x.shape[1] - 1, 0], [-1, 1, -1]),
  pad: (x) =>
    tf.pad(
      x,
      [
        [0, 1],
        [2, 0],
        [1, 1],
      ],
      7,
    ),
};
const NON_DIFFERENTIABLE = {
  ...mapOperations(
    ['equal', 'notEqual', 'greater', 'greaterEqual', 'less', 'lessEqual'],
    (f) => (x, y) => f(toInteger(x), toInteger(y)),
  ),
  ...mapOperations(['logicalAnd', 'logicalOr'], (f) => (x, y) => f(tf.greater(x, 0), tf.logicalNot(tf.less(y, 0)))),
  ...mapOperations(['floor', 'zerosLike', 'onesLike'], (f) => (x) => f(x)),
  argMax: (x) => tf.argMax(x, 1),
  fill: (x) => tf.fill(x.shape, 2.5),
  'integer arithmetic': (x, y) =>
    tf.sum(tf.sub(tf.add(toInteger(x), tf.scalar(2 ** 24 + 1, 'int32')), toInteger(y)), []),
  counting: (x) => tf.sum(tf.greater(x, 0), 0),
  'a mean of integers': (x) => tf.mean(toInteger(x), 2),
  'a sum of a scalar': (x) => tf.sum(tf.sum(x)),
};

const dimension = fc.integer({ min: 1, max: 4 });
const cases = fc.record({ shape: fc.tuple(dimension, dimension, dimension), seed: fc.integer({ min: 1, max: 1e6 }) });

function expectAgreement(compute) {
  const runOnBackend = async (backend, { shape, seed }) => {
    await tf.setBackend(backend);
    const before = [tf.memory().numTensors, tf.backend().numDataIds()];
    const results = tf.tidy(() => {
      const [x, y] = [shape, shape.slice(1)].map((size, i) => tf.randomUniform(size, -2, 2, 'float32', seed + i));
      return compute(x, y).map((result) => ({ ...result, values: result.arraySync() }));
    });
    expect([tf.memory().numTensors, tf.backend().numDataIds()]).toEqual(before);
    return results;
  };
  const property = fc.asyncProperty(cases, async (input) => {
    const expected = await runOnBackend('cpu', input);
    (await runOnBackend(libtorch, input)).forEach(({ shape, dtype, values }, i) => {
      expect([shape, dtype]).toEqual([expected[i].shape, expected[i].dtype]);
      expectClose(values, expected[i].values, dtype === 'float32' ? 1e-5 : 0);
    });
  });
  return fc.assert(property, { seed: 1, numRuns: 8 });
}

describe("agrees with TensorFlow.js's JavaScript backend", () => {
  test.each(Object.entries(DIFFERENTIABLE))('%s and its gradient', (_, f) =>
    expectAgreement((x, y) => [f(x, y), ...tf.grads((a, b) => tf.add(tf.sum(tf.tanh(f(a, b))), tf.sum(b)))([x, y])]),
  );
  test.each(Object.entries(NON_DIFFERENTIABLE))('%s', (_, f) => expectAgreement((x, y) => [f(x, y)]));
});

test('moves a tensor from another backend', async () => {
  await tf.setBackend('cpu');
  const x = tf.tensor([1, 2]);
  await tf.setBackend(libtorch);
  expect(await tf.neg(x).array()).toEqual([-1, -2]);
});

test('stores empty tensors, and converts a typed array of another type', () => {
  expect(tf.neg(tf.zeros([0, 3])).shape).toEqual([0, 3]);
  expect(tf.tensor(new Uint8Array([1, 200]), [2], 'int32').arraySync()).toEqual([1, 200]);
});

test("turns libtorch's errors into exceptions", () => {
  const run = () => tf.engine().runKernel('RealDiv', { a: tf.zeros([2]), b: tf.zeros([3]) });
  expect(run).toThrow(/libtorch failed in aten::div/);
  expect(() => tf.tensor(['text'])).toThrow('The libtorch backend has no string tensors.');
});
