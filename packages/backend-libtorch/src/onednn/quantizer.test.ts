import * as nn from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';
import { probeCpu } from '../../../backends/src/cpu.ts';
import { useBackend } from '@aspectgraph/backends';

const WIDTH = 64;
const random = nn.createRandom(1, 'test');

/** Rows in which feature 0 is fifty times larger than the rest, as in a trained transformer. */
const sampleInputs = (rows) =>
  tf.tensor2d(
    Array.from({ length: rows * WIDTH }, (_, i) => (2 * random.uniform() - 1) * (i % WIDTH === 0 ? 50 : 1)),
    [rows, WIDTH],
  );

function createLayer(outputs, { large = 1 } = {}) {
  const { weight, bias } = nn.createLinear(WIDTH, outputs, random);
  const damped = tf.tensor2d([[0.02], ...new Array(WIDTH - 1).fill([1])]);
  weight.assign(tf.mul(tf.mul(weight, damped), [large, ...new Array(outputs - 1).fill(1)]));
  return { weight, bias };
}

const computeExactLinear = (x, { weight, bias }) => tf.add(tf.matMul(x, weight), bias);
const computeNorm = (x) => Math.sqrt(tf.sum(tf.square(nn.fullPrecision(x))).dataSync()[0]);
const computeError = (actual, expected) => computeNorm(tf.sub(actual, expected)) / computeNorm(expected);

(probeCpu().int8 ? describe : describe.skip)('int8', () => {
  beforeAll(() => useBackend({ backend: 'libtorch', precision: 'int8', purpose: 'prediction' }), 1_800_000);

  test('a layer stays close to float32 on new inputs, despite one large feature', () => {
    const dense = createLayer(32);
    const x = sampleInputs(37);
    const before = nn.linear(x, dense).arraySync();
    nn.quantize(() => nn.linear(sampleInputs(200), dense));
    expect(nn.linear(x, dense).arraySync()).not.toEqual(before);
    // A per-tensor scale would leave the small features two levels, and a relative error of 0.25.
    expect(computeError(nn.linear(x, dense), computeExactLinear(x, dense))).toBeLessThan(0.05);
  });

  test('a feed-forward block keeps a neuron that is far larger than the rest', () => {
    const block = { intermediate: createLayer(256, { large: 40 }), output: nn.createLinear(256, WIDTH, random) };
    nn.quantize(() => nn.feedForward(sampleInputs(400), block));
    const x = sampleInputs(50);
    const exact = computeExactLinear(nn.gelu(computeExactLinear(x, block.intermediate)), block.output);
    expect(computeError(nn.feedForward(x, block), exact)).toBeLessThan(0.08);
  });

  test('a neuron that is nearly inactive in calibration is not clipped when it activates', () => {
    const block = { intermediate: createLayer(256), output: nn.createLinear(256, WIDTH, random) };
    // Neuron 0 sums twenty features, which cancel out in the sample and agree in `x`.
    const summed = tf.tensor1d(Array.from({ length: WIDTH }, (_, feature) => Number(feature >= 1 && feature <= 20)));
    const first = tf.tensor1d(Array.from({ length: 256 }, (_, neuron) => Number(neuron === 0)));
    block.intermediate.weight.assign(tf.mul(tf.outerProduct(summed, first), 0.25));
    block.intermediate.bias.assign(tf.sub(tf.zeros([256]), 0.2));
    nn.quantize(() => nn.feedForward(sampleInputs(50), block));
    const x = tf.expandDims(summed);
    const exact = computeExactLinear(nn.gelu(computeExactLinear(x, block.intermediate)), block.output);
    expect(computeError(nn.feedForward(x, block), exact)).toBeLessThan(0.1);
  });

  test('a feature that is zero in calibration still affects the result', () => {
    const dense = nn.createLinear(WIDTH, 32, random);
    const last = tf.tensor2d([Array.from({ length: WIDTH }, (_, feature) => Number(feature === WIDTH - 1))]);
    nn.quantize(() => nn.linear(tf.mul(sampleInputs(200), tf.sub(1, last)), dense));
    const change = tf.sub(nn.linear(tf.mul(last, 4), dense), nn.linear(tf.zerosLike(last), dense));
    expect(computeError(change, tf.matMul(tf.mul(last, 4), dense.weight))).toBeLessThan(0.15);
  });

  test('activations below half the scale affect the result through the bias correction', () => {
    const block = { intermediate: createLayer(256), output: nn.createLinear(256, WIDTH, random) };
    // GELU(−3) is −0.004, and the scale is 0.024.
    block.intermediate.weight.assign(tf.mul(block.intermediate.weight, 0.01));
    block.intermediate.bias.assign(tf.fill([256], -3));
    block.output.bias.assign(tf.zeros([WIDTH]));
    nn.quantize(() => nn.feedForward(sampleInputs(100), block));
    const x = sampleInputs(10);
    const exact = computeExactLinear(nn.gelu(computeExactLinear(x, block.intermediate)), block.output);
    expect(computeError(nn.feedForward(x, block), exact)).toBeLessThan(0.1);
  });

  test('a classifier is not quantized', () => {
    const [classifier, x] = [createLayer(3), sampleInputs(20)];
    const before = nn.linear(x, classifier).arraySync();
    nn.quantize(() => nn.linear(x, classifier));
    expect(nn.linear(x, classifier).arraySync()).toEqual(before);
  });

  test.each([[[1]], [[40]], [[3, 9, 1, 9]], [new Array(70).fill(5)]])(
    'a BiLSTM stays close, in batch %#',
    (lengths) => {
      const weights = nn.createBiLstm(WIDTH, 24, random);
      const sampleOffCenter = (rows) => tf.add(tf.mul(sampleInputs(rows), [0.1, ...new Array(WIDTH - 1).fill(1)]), 0.5);
      const x = sampleOffCenter(lengths.reduce((a, b) => a + b));
      const before = nn.biLstm(x, lengths, weights);
      nn.quantize(() => nn.biLstm(sampleOffCenter(200), [150, 50], weights));
      const after = nn.biLstm(x, lengths, weights);
      expect(computeError(after, before)).toBeGreaterThan(0);
      expect(computeError(after, before)).toBeLessThan(0.05);
      const first = tf.slice(x, 0, lengths[0]);
      expect(nn.biLstm(first, [lengths[0]], weights).arraySync()).toEqual(after.arraySync().slice(0, lengths[0]));
      expect(() => tf.grad((input) => nn.biLstm(input, lengths, weights))(x)).toThrow('cannot be trained');
    },
  );

  test("a row's result does not depend on the others, and one beyond the range is clipped", () => {
    const dense = createLayer(32);
    nn.quantize(() => nn.linear(sampleInputs(200), dense));
    const row = sampleInputs(1);
    const [first, huge, huger] = nn.linear(tf.concat([row, tf.mul(row, 1e4), tf.mul(row, 1e8)]), dense).arraySync();
    expect(first).toEqual(nn.linear(row, dense).arraySync()[0]);
    expect(huge).toEqual(huger);
  });

  test('it leaks no tensor, rejects training, and invalidates a weight that is assigned', () => {
    const dense = createLayer(32);
    const x = sampleInputs(20);
    const before = tf.memory().numTensors;
    nn.quantize(() => nn.linear(x, dense));
    expect(tf.memory().numTensors).toBe(before);
    expect(() => tf.grad((input) => nn.linear(input, dense))(x)).toThrow('cannot be trained');
    dense.weight.assign(tf.neg(dense.weight));
    expect(computeError(nn.linear(x, dense), computeExactLinear(x, dense))).toBeLessThan(0.02);
  });

  test('a block whose weights have diverged is rejected', () => {
    const block = { intermediate: createLayer(64, { large: NaN }), output: nn.createLinear(64, WIDTH, random) };
    expect(() => nn.quantize(() => nn.feedForward(sampleInputs(8), block))).toThrow('cannot run in int8');
  });
});
