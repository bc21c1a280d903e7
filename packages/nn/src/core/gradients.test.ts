import * as tf from '@tensorflow/tfjs-core';
import * as fc from 'fast-check';
import '../../test/cpu-backend.ts';
import { backpropagate } from './gradients.ts';
import { addResidual } from '../ops/unsaved.ts';

/** Overwrites each variable once its gradient is received, as an optimizer would, and restores it at the end. */
function computeVariableGradients(loss, variables) {
  const grads = {};
  const values = variables.map((variable) => tf.clone(variable));
  backpropagate(loss, variables, (variable, gradient) => {
    grads[variable.name] = gradient;
    tf.tidy(() => variable.assign(tf.fill(variable.shape, NaN)));
  });
  variables.forEach((variable, index) => variable.assign(values[index]));
  tf.dispose(values);
  return { grads: Object.fromEntries(variables.map(({ name }) => [name, grads[name]])) };
}

const applyIdentity = tf.customGrad((x) => ({ value: tf.clone(x), gradFunc: (gradient) => gradient }));
const OPERATIONS = [
  tf.add,
  tf.sub,
  tf.mul,
  tf.matMul,
  addResidual,
  (a) => tf.tanh(a),
  (a) => tf.softmax(a),
  (a) => applyIdentity(a),
  (a, b) => tf.stack([tf.unstack(a)[0], tf.unstack(b)[1]]),
];

test("gives TensorFlow.js's own gradients on any graph, and leaks nothing", () => {
  const variables = [1, 2].map((seed) => tf.variable(tf.randomUniform([2, 2], -1, 1, 'float32', seed)));
  const step = fc.tuple(fc.constantFrom(...OPERATIONS), fc.nat(), fc.nat());
  fc.assert(
    fc.property(fc.array(step, { minLength: 1, maxLength: 10 }), (steps) => {
      const loss = () => {
        const nodes = variables.map((variable, index) => (index === 0 ? variable : tf.tanh(variable)));
        for (const [operation, a, b] of steps) nodes.push(operation(nodes[a % nodes.length], nodes[b % nodes.length]));
        return tf.sum(tf.concat([...nodes.slice(0, 2), nodes.at(-1)]));
      };
      const run = (differentiate) =>
        tf.tidy(() => Object.values(differentiate(loss, variables).grads).map((gradient) => gradient.arraySync()));
      const before = tf.memory().numTensors;
      expect(run(computeVariableGradients)).toEqual(run(tf.variableGrads));
      expect(tf.memory().numTensors).toBe(before);
    }),
    { seed: 1 },
  );
});

test('activations are freed during the backward pass', () => {
  const variable = tf.variable(tf.ones([1000]));
  const countLiveTensors = (differentiate) => {
    const before = tf.memory().numBytes;
    let live;
    const probe = tf.customGrad((x) => ({
      value: tf.clone(x),
      gradFunc: (gradient) => {
        live = tf.memory().numBytes - before;
        return tf.clone(gradient);
      },
    }));
    const computeChain = () => tf.sum(Array.from({ length: 50 }).reduce((x) => tf.tanh(x), probe(variable)));
    tf.tidy(() => void differentiate(computeChain, [variable]));
    return live / 4000;
  };
  expect(countLiveTensors(tf.variableGrads)).toBeGreaterThan(99);
  expect(countLiveTensors(computeVariableGradients)).toBeLessThan(4);
});
