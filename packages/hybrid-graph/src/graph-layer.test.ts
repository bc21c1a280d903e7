import { readFileSync } from 'node:fs';
import { setupBackend, useBackend } from '@aspectgraph/backends';
import { createRandom, gatherRows, listNamedTensors } from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';
import { expectClose } from '../../nn/test/conformance.ts';
import { SETUP_TIMEOUT } from '../test/fixtures.ts';
import { createGraphLayer, applyGraphLayer } from './graph-layer.ts';
import { computeGraphReceptiveField, routeLayer } from './messages.ts';

const reference = JSON.parse(readFileSync(new URL('../fixtures/reference.json', import.meta.url), 'utf8'));
const graph = {
  nodes: Array.from({ length: reference.nodes }, (_, i) => ({
    kind: i < reference.aspects ? 'aspect' : 'word',
    words: [i],
  })),
  edges: reference.edges.map(([a, b, type]) => ({ a, b, type: String(type) })),
};
const field = computeGraphReceptiveField(graph, { layers: 2, dependencyEdges: true, adjacencyEdges: 'all' });

describe.each(['libtorch', 'tensorflow'])('on %s', (backend) => {
  beforeAll(async () => {
    await setupBackend(backend);
    await useBackend({ backend, precision: 'float32' });
  }, SETUP_TIMEOUT);

  test.each(reference.cases)(
    "two layers have the values and gradients of PyTorch's over the whole graph with $settings",
    ({ settings, tensors, value, gradOutput, gradients }) => {
      const weights = {
        nodes: tf.variable(tf.zeros([reference.nodes, 4])),
        types: settings.edgeTypes ? tf.variable(tf.zeros([4, 2])) : undefined,
        layers: [0, 1].map(() => createGraphLayer(4, { ...settings, edgeWidth: 2 }, createRandom(1, 'test'))),
      };
      const namedVariables = listNamedTensors(weights);
      expect(namedVariables.map(([name]) => name).sort()).toEqual(Object.keys(tensors).sort());
      for (const [name, variable] of namedVariables) variable.assign(tf.tensor(tensors[name]));
      const forward = () =>
        weights.layers.reduce(
          (nodes, layer, index) =>
            applyGraphLayer(nodes, routeLayer([field], index, Number), weights.types, layer).nodes,
          gatherRows(weights.nodes, field.order),
        );

      expectClose(forward(), value, 1e-5);
      const { grads } = tf.variableGrads(() => tf.sum(tf.mul(forward(), gradOutput)));
      for (const [name, variable] of namedVariables) expectClose(grads[variable.name], gradients[name], 1e-5);
      tf.disposeVariables();
    },
  );
});
