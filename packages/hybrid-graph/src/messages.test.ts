import * as fc from 'fast-check';
import { buildHybridGraph } from './graph.ts';
import { computeGraphReceptiveField } from './messages.ts';
import { getLayerMessages } from './receptive-field.ts';

const DEFAULT_SETTINGS = { layers: 2, dependencyEdges: true, adjacencyEdges: 'all' };
const createChainGraph = (length, aspectPositions) =>
  buildHybridGraph({
    heads: Array.from({ length }, (_, word) => word),
    relations: new Array(length).fill('dep'),
    aspects: aspectPositions.map((from) => ({ from, to: from + 1 })),
  });

test.each([
  [{}, { dep: 4, 'AS.adj': 4, 'AS.inter': 2 }],
  [{ dependencyEdges: false }, { 'AS.adj': 4, 'AS.inter': 2 }],
  [{ adjacencyEdges: 'none' }, { dep: 4 }],
  [{ adjacencyEdges: 'adj' }, { dep: 4, 'AS.adj': 4 }],
  [{ adjacencyEdges: 'inter' }, { dep: 4, 'AS.inter': 2 }],
])('%j keeps these messages to the aspects: %j', (settings, expected) => {
  const counts = {};
  for (const { type } of getLayerMessages(
    computeGraphReceptiveField(createChainGraph(5, [0, 2, 4]), { ...DEFAULT_SETTINGS, ...settings }),
    1,
  )) {
    counts[type] = (counts[type] ?? 0) + 1;
  }
  expect(counts).toEqual(expected);
});

test('a layer reads exactly the nodes that can still reach an aspect, and sends each edge at most twice', () => {
  const aspectPositions = fc.uniqueArray(fc.nat(29), { minLength: 1, maxLength: 4 });
  const property = fc.property(aspectPositions, fc.integer({ min: 1, max: 5 }), (aspects, layers) => {
    const graph = createChainGraph(30, aspects);
    const field = computeGraphReceptiveField(graph, { ...DEFAULT_SETTINGS, layers });
    const getDistance = ({ words: [word] }) => Math.min(...aspects.map((aspect) => Math.abs(aspect - word)));
    for (let layer = 0; layer < layers; layer++) {
      const expected = [...graph.nodes.keys()].filter((node) => getDistance(graph.nodes[node]) <= layers - layer);
      expect(new Set(field.order.slice(0, field.sizes[layer]))).toEqual(new Set(expected));
      expect(getLayerMessages(field, layer).every(({ source }) => source < field.sizes[layer])).toBe(true);
    }
    expect(field.messages.length).toBeLessThanOrEqual(2 * graph.edges.length);
  });
  fc.assert(property, { seed: 1 });
});
