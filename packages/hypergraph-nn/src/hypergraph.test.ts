import { useBackend } from '@aspectgraph/backends';
import * as tf from '@tensorflow/tfjs-core';
import { expectClose } from '../../nn/test/conformance.ts';
import { reference, SETUP_TIMEOUT } from '../test/fixtures.ts';
import { computeGram, buildDendrogram, computeNodeCosines } from './hypergraph.ts';

beforeAll(() => useBackend(), SETUP_TIMEOUT);
const WARD = { linkage: 'ward', metric: 'euclidean', algorithm: 'nn-chain' };

function buildDendrograms(tokens, lengths, options) {
  const nodes = lengths.map((length) => [...Array(length).keys()]);
  return computeNodeCosines(computeGram(tokens).dataSync(), nodes).map((cosines) => buildDendrogram(cosines, options));
}

test.each(reference.dendrograms)("$linkage, $metric: SciPy's trees, without the padding", ({ trees, ...options }) => {
  const lengths = reference.hypergraphs.map(({ length }) => length);
  for (const algorithm of ['nn-chain', 'ml-hclust']) {
    expectClose(buildDendrograms(tf.tensor(reference.inputs[0]), lengths, { ...options, algorithm }), trees, 1e-5);
  }
});

test('parallel token vectors merge at height zero', () => {
  const [tree] = buildDendrograms(
    tf.tensor([
      [
        [0.1, 0.7],
        [0.2, 1.4],
        [0.1, 0.7],
      ],
    ]),
    [3],
    WARD,
  );
  expectClose(
    tree.map(([, , height]) => height),
    [0, 0],
    1e-3,
  );
});

test.each([NaN, Infinity, 0])('a token vector of %p is reported as divergence', (value) => {
  expect(() =>
    buildDendrograms(
      tf.tensor([
        [
          [1, 2],
          [value, value],
        ],
      ]),
      [2],
      WARD,
    ),
  ).toThrow(/diverged/);
});
