import { useBackend } from '@aspectgraph/backends';
import * as tf from '@tensorflow/tfjs-core';
import { expectClose } from '../../nn/test/conformance.ts';
import { reference, SETUP_TIMEOUT } from '../test/fixtures.ts';
import { applyHyperedgeAttention } from './hyperedge-attention.ts';

beforeAll(() => useBackend({ precision: 'float32' }), SETUP_TIMEOUT);

const createInputs = () => reference.inputs.map((values) => tf.tensor(values));
const createPooling = (cuts) => (tokens, weight, bias, context) =>
  applyHyperedgeAttention(tokens, cuts, { project: { weight, bias }, context }).at(-1);

test('has the values and gradients of a hyperedge-by-hyperedge PyTorch version', () => {
  const { value, grads } = tf.valueAndGrads(createPooling([reference.hypergraphs]))(
    createInputs(),
    tf.tensor(reference.gradOutput),
  );
  expectClose(value, reference.value, 1e-5);
  grads.forEach((gradient, i) => expectClose(gradient, reference.gradients[i], 1e-5));
});

test('depends neither on how hyperedges are numbered nor on the other cuts', () => {
  const renumbered = reference.hypergraphs.map((graph) => graph.map((edge) => Math.max(...graph) - edge));
  const singletons = reference.hypergraphs.map((graph) => [...graph.keys()]);
  expectClose(createPooling([singletons, renumbered])(...createInputs()), reference.value, 1e-5);
});
