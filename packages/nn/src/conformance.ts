// The checks that every backend must pass: nn's operations against PyTorch and against finite differences.
import { readFileSync } from 'node:fs';
import * as tf from '@tensorflow/tfjs-core';
import { assertClose } from './assert-close.ts';
import * as nn from './index.ts';

export interface ConformanceCheck {
  name: string;
  /** Throws unless the active backend passes, with no tensor leaked. */
  run(): void;
}

type Matrix = number[][];

interface Reference {
  operations: Record<string, { inputs: Matrix[]; value: Matrix; gradOutput: Matrix; gradients: Matrix[] }>;
  adamW: { start: Matrix; target: Matrix; scales: number[]; weights: Matrix[] };
  clippedAdamW: { start: Matrix; targets: Matrix; maxNorm: number; weights: Matrix[] };
}

type Checks = Record<string, () => void>;
type Operation = (...inputs: tf.Tensor2D[]) => tf.Tensor;

const reference: Reference = JSON.parse(readFileSync(new URL('../fixtures/reference.json', import.meta.url), 'utf8'));

const SEGMENTS = [2, 0, 2, 3, 2, 0];
const toLstm = ([inputWeight, stateWeight, bias]: tf.Tensor[]): nn.Lstm => ({ inputWeight, stateWeight, bias });
const createInputs = (name: string): tf.Tensor2D[] =>
  reference.operations[name].inputs.map((input) => tf.tensor(input));

const OPERATIONS: Record<string, Operation> = {
  linear: (x, weight, bias) => nn.linear(x, { weight, bias }),
  layerNorm: (x, weight, bias) => nn.layerNorm(x, { weight, bias, epsilon: 1e-2 }),
  addNorm: (x, residual, weight, bias) => nn.addNorm(x, residual, { weight, bias, epsilon: 1e-2 }),
  feedForward: (x, ...weights) =>
    nn.feedForward(x, {
      intermediate: { weight: weights[0], bias: weights[1] },
      output: { weight: weights[2], bias: weights[3] },
    }),
  gelu: (x) => nn.gelu(nn.workingPrecision(x)),
  softmax: (x) => nn.softmax(nn.workingPrecision(x)),
  selfAttention: (x) =>
    nn.selfAttention(nn.workingPrecision(x as tf.Tensor as tf.Tensor3D), { heads: 2, bias: nn.paddingBias([4, 2], 4) }),
  gatherRows: (table) => nn.gatherRows(table, [3, 0, 3, 1]),
  crossEntropy: (logits) => nn.crossEntropy(logits, [2, 0, 1, 2]),
  biLstm: (rows, ...weights) =>
    nn.biLstm(rows, [3, 1, 4], { forward: toLstm(weights), backward: toLstm(weights.slice(3)) }),
  segmentSum: (rows) => nn.segmentSum(rows, SEGMENTS, 4),
  segmentMean: (rows) => nn.segmentMean(rows, SEGMENTS, 4),
  // Scores this high overflow unless each segment is shifted by its own maximum.
  segmentSoftmax: (scores) => nn.segmentSoftmax(tf.add(scores, [[90], [0], [90], [-90], [90], [0]]), SEGMENTS, 4),
};

function checkFiniteDifferences(name: string, gradients: tf.Tensor[]): void {
  const step = 2 ** -8;
  gradients.forEach((gradient, inputIndex) => {
    const evaluateShifted = (index: number, shift: number): number =>
      tf.tidy(() => {
        const inputs = createInputs(name);
        const values = Float32Array.from(inputs[inputIndex].dataSync());
        values[index] += shift;
        inputs[inputIndex] = tf.tensor(values, inputs[inputIndex].shape);
        return tf.sum(tf.mul(OPERATIONS[name](...inputs), reference.operations[name].gradOutput)).dataSync()[0];
      });
    const slopes = Array.from(
      { length: gradient.size },
      (_, index) => (evaluateShifted(index, step) - evaluateShifted(index, -step)) / (2 * step),
    );
    assertClose(gradient, slopes, 2e-3);
  });
}

function listGradientChecks(name: string, tolerance: number, isFloat32: boolean): Checks {
  const { gradOutput, gradients } = reference.operations[name];
  const differentiate = (): tf.Tensor[] =>
    tf.grads(OPERATIONS[name] as (...inputs: tf.Tensor[]) => tf.Tensor)(createInputs(name), tf.tensor(gradOutput));
  return {
    [`${name} has PyTorch's gradients`]: () =>
      differentiate().forEach((gradient, index) => assertClose(gradient, gradients[index], tolerance)),
    ...(isFloat32 && {
      [`${name} has the gradients of finite differences`]: () => checkFiniteDifferences(name, differentiate()),
    }),
  };
}

const listTrainingChecks = (tolerance: number): Checks => ({
  'an LSTM of one step has a gradient'() {
    const weights = toLstm(createInputs('biLstm').slice(1));
    const differentiateFirstRow = (length: number): tf.Tensor =>
      tf.grad((x) => tf.slice(nn.lstm(x as tf.Tensor2D, [length], weights), 0, 1))(tf.ones([length, 3]));
    assertClose(differentiateFirstRow(1), tf.slice(differentiateFirstRow(2), 0, 1), tolerance);
  },

  'a fused operation with dropout has the values and gradients of its reference implementation'() {
    const [x, residual, weight, bias] = createInputs('addNorm');
    const [queryKeyValue] = createInputs('selfAttention');
    // A dropout function without `sampleMask` cannot be fused.
    const bindUnfused: typeof nn.atRate = (dropout, rate) => (values) => dropout(values, rate);
    const [fused, unfused] = [nn.atRate, bindUnfused].map((bind) => {
      const masks = new nn.DropoutMasks(nn.createRandom(3, 'test'));
      const dropout = bind(masks.dropout, 0.5);
      const operations: [tf.Tensor, (input: tf.Tensor) => tf.Tensor][] = [
        [residual, (input) => nn.addNorm(x, input, { weight, bias, epsilon: 1e-2 }, dropout)],
        [queryKeyValue, (input) => nn.selfAttention(input as tf.Tensor3D, { heads: 2, dropout })],
      ];
      const results = operations.flatMap(([input, operation]) => [
        operation(input),
        tf.grad((values) => tf.tanh(operation(values)))(input),
      ]);
      masks.dispose();
      return results;
    });
    fused.forEach((result, index) => assertClose(result, unfused[index], tolerance));
  },

  'dropout applies the seeded mask to values and gradients'() {
    const masks = new nn.DropoutMasks(nn.createRandom(3, 'test'));
    const { value, grad } = tf.valueAndGrad((x) => masks.dropout(x, 0.5))(tf.fill([12], 3), tf.ones([12]));
    masks.dispose();

    const random = nn.createRandom(3, 'test');
    const pool = Array.from({ length: 2 ** 20 }, () => (random.uniform() < 0.5 ? 0 : 2));
    const offset = Math.floor(random.uniform() * (pool.length - 12));
    const mask = pool.slice(offset, offset + 12);
    assertClose([grad, value], [mask, mask.map((factor) => 3 * factor)], 0);
  },

  "AdamW takes PyTorch's steps, and changes no tensor that shared a weight's values"() {
    const { start, target, scales, weights } = reference.adamW;
    const weight = tf.variable(tf.tensor(start));
    const optimizer = new nn.AdamW([{ variables: [weight], learningRate: 0.1, weightDecay: 0.3 }]);
    scales.forEach((scale, step) => {
      const previous = weight.dataSync();
      const shared = step % 2 ? tf.clone(weight) : tf.slice(weight, [0, 0], [2, 3]);
      optimizer.minimize(() => tf.sum(tf.square(tf.sub(weight, target))), scale);
      assertClose(weight, weights[step], 1e-5);
      assertClose(shared, previous, 0);
    });
    optimizer.dispose();
    weight.dispose();
  },

  "AdamW takes PyTorch's steps with accumulated and clipped gradients"() {
    const { start, targets, maxNorm, weights } = reference.clippedAdamW;
    const variables = start.map((values) => tf.variable(tf.tensor(values)));
    const optimizer = new nn.AdamW([{ variables, learningRate: 0.1, weightDecay: 0.3 }], { maxGradientNorm: maxNorm });
    targets.forEach((stepTargets, step) => {
      optimizer.minimize(stepTargets.map((target) => () => tf.sum(tf.square(tf.sub(tf.stack(variables), target)))));
      assertClose(variables, weights[step], 1e-5);
    });
    optimizer.dispose();
    tf.dispose(variables);
  },

  'AdamW skips a weight that has no gradient, and continues from assigned values'() {
    const variables = [1, 2, 3].map((value) => tf.variable(tf.fill([2], value)));
    const [first, unused, last] = variables;
    const optimizer = new nn.AdamW([{ variables, learningRate: 0.5, weightDecay: 0.1 }]);
    // With a constant gradient, a step multiplies by 1 − 0.5 · 0.1 and subtracts 0.5.
    optimizer.minimize(() => tf.sum(tf.add(first, last)));
    last.assign(tf.fill([2], 10));
    optimizer.minimize(() => tf.sum(tf.add(first, last)));
    assertClose([first, unused, last], [-0.0725, -0.0725, 2, 2, 9, 9], 1e-5);
    optimizer.dispose();
    tf.dispose(variables);
  },

  'a linear layer sees its weights after each update'() {
    const layer = nn.createLinear(3, 2, nn.createRandom(1, 'test'));
    const optimizer = new nn.AdamW([{ variables: nn.variablesIn(layer), learningRate: 0.5, weightDecay: 0 }]);
    const x = tf.tensor([[1, 2, 3]]);
    for (let step = 0; step < 3; step++) optimizer.minimize(() => tf.sum(nn.linear(x, layer)));
    assertClose(nn.linear(x, layer), tf.add(tf.matMul(x, layer.weight), layer.bias), tolerance);
    optimizer.dispose();
    tf.dispose(nn.variablesIn(layer));
  },
});

/** The checks for a backend of this precision. Without `trains`, they need no gradients. */
export function listConformanceChecks({ precision = 'float32', trains = true } = {}): ConformanceCheck[] {
  const isFloat32 = precision === 'float32';
  const tolerance = isFloat32 ? 1e-5 : 3e-2;
  const checks: Checks = {};
  for (const [name, operation] of Object.entries(OPERATIONS)) {
    checks[`${name} has PyTorch's values`] = () =>
      assertClose(operation(...createInputs(name)), reference.operations[name].value, tolerance);
    if (trains) Object.assign(checks, listGradientChecks(name, tolerance, isFloat32));
  }
  if (trains) Object.assign(checks, listTrainingChecks(tolerance));

  return Object.entries(checks).map(([name, check]) => ({
    name,
    run() {
      const tensorCount = tf.memory().numTensors;
      tf.tidy(check);
      const leakedCount = tf.memory().numTensors - tensorCount;
      if (leakedCount !== 0) throw new Error(`The number of live tensors changed by ${leakedCount}.`);
    },
  }));
}
