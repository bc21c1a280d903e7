import { buildHybridGraph } from '@aspectgraph/hybrid-graph/graph';
import { pairs } from 'd3-array';
import * as fc from 'fast-check';
import { layOutGraph } from './graph.ts';

test('no two nodes overlap, no two edges share a line, and only adjacency edges are below', () => {
  const word = fc.record({ head: fc.nat(), length: fc.integer({ min: 1, max: 14 }), isAspect: fc.boolean() });
  fc.assert(
    fc.property(fc.array(word, { minLength: 1, maxLength: 12 }), (words) => {
      const graph = buildHybridGraph({
        heads: words.map(({ head }, index) => head % (index + 1)),
        relations: words.map(() => 'compound:prt'),
        aspects: words.flatMap(({ isAspect }, from) => (isAspect ? [{ from, to: from + 1 }] : [])),
      });
      const texts = graph.nodes.map((node) => 'm'.repeat(words[node.words[0]].length));
      const { nodes, edges } = layOutGraph(graph, texts);
      expect(nodes.map(({ text }) => text.length)).toEqual(words.map(({ length }) => length));
      expect(pairs(nodes).filter(([a, b]) => a.x + a.width / 2 >= b.x - b.width / 2)).toEqual([]);
      expect(edges.filter((a) => edges.some((b) => a !== b && a.y === b.y && a.x1 <= b.x2 && b.x1 <= a.x2))).toEqual(
        [],
      );
      expect(edges.map(({ y }) => y > 0)).toEqual(graph.edges.map(({ type }) => type.startsWith('AS.')));
    }),
    { seed: 1 },
  );
});
