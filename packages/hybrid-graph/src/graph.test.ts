import * as fc from 'fast-check';
import { buildHybridGraph } from './graph.ts';

const createSpan = (from, to) => ({ from, to });
const listEdges = ({ edges }) => edges.map(({ a, b, type }) => `${a}-${b} ${type}`).sort();

test('"The battery life and screen beat the price", with its aspects out of order', () => {
  const graph = buildHybridGraph({
    heads: [3, 3, 6, 5, 3, 0, 8, 6],
    relations: ['det', 'compound', 'nsubj', 'cc', 'conj', 'root', 'det', 'obj'],
    aspects: [createSpan(7, 8), createSpan(1, 3), createSpan(4, 5)],
  });
  expect(graph.nodes).toEqual([
    ...[[7], [1, 2], [4]].map((words) => ({ kind: 'aspect', words })),
    ...[0, 3, 5, 6].map((word) => ({ kind: 'word', words: [word] })),
  ]);
  expect(listEdges(graph)).toEqual(
    [
      '0-1 AS.inter',
      '0-2 AS.adj',
      '0-5 obj',
      '0-6 det',
      '1-2 AS.adj',
      '1-2 conj',
      '1-3 det',
      '1-5 nsubj',
      '2-4 cc',
    ].sort(),
  );
});

test('keeps the arc of smallest span, and the first dependent on a tie', () => {
  const relations = ['far', 'near', 'root'];
  expect(listEdges(buildHybridGraph({ heads: [3, 3, 0], relations, aspects: [createSpan(0, 2)] }))).toEqual([
    '0-1 near',
  ]);
  const tied = {
    heads: [3, 0, 0, 2],
    relations: ['first', 'root', 'root', 'last'],
    aspects: [createSpan(0, 2), createSpan(2, 4)],
  };
  expect(listEdges(buildHybridGraph(tied))).toEqual(['0-1 AS.adj', '0-1 first']);
});

test('a word shared by two aspects belongs to both', () => {
  const sentence = {
    heads: [2, 3, 0],
    relations: ['compound', 'nsubj', 'root'],
    aspects: [createSpan(0, 2), createSpan(1, 2)],
  };
  expect(listEdges(buildHybridGraph(sentence))).toEqual(['0-1 AS.adj', '0-2 nsubj', '1-2 nsubj']);
});

/** Random forests, in which a word's relation is its position, with aspects that may overlap. */
const sentences = fc.integer({ min: 1, max: 12 }).chain((length) => {
  const positions = [...Array(length).keys()];
  const position = fc.nat(length - 1);
  return fc
    .tuple(
      fc.shuffledSubarray(positions, { minLength: length }),
      fc.array(fc.nat(), { minLength: length, maxLength: length }),
      fc.array(fc.tuple(position, fc.integer({ min: 1, max: 3 })), { maxLength: 4 }),
    )
    .map(([order, choices, spans]) => {
      const heads = [];
      order.forEach((word, rank) => (heads[word] = (order[(choices[rank] % (rank + 1)) - 1] ?? -1) + 1));
      const aspects = spans.map(([from, size]) => createSpan(from, Math.min(length, from + size)));
      return { heads, relations: positions.map(String), aspects };
    });
});
const assertProperty = (check) =>
  fc.assert(
    fc.property(sentences, (s) => check(s, buildHybridGraph(s))),
    { seed: 1, numRuns: 300 },
  );
const isAdjacency = ({ type }) => type.startsWith('AS.');

test('each word is in its aspects, or else in its own node', () => {
  assertProperty(({ heads, aspects }, { nodes }) => {
    for (const word of heads.keys()) {
      const kinds = aspects.filter(({ from, to }) => from <= word && word < to).map(() => 'aspect');
      const actual = nodes.filter(({ words }) => words.includes(word)).map(({ kind }) => kind);
      expect(actual).toEqual(kinds.length > 0 ? kinds : ['word']);
    }
  });
});

test('dependency edges are those of a search over all pairs of nodes', () => {
  assertProperty(({ heads }, { nodes, edges }) => {
    const expected = nodes.flatMap((first, a) =>
      nodes.flatMap((second, b) => {
        const isOnlyIn = (node, rest, word) => node.words.includes(word) && !rest.words.includes(word);
        const crosses = (x, y) => isOnlyIn(first, second, x) && isOnlyIn(second, first, y);
        const [dependent] = [...heads.keys()]
          .filter((word) => crosses(word, heads[word] - 1) || crosses(heads[word] - 1, word))
          .sort((x, y) => Math.abs(heads[x] - 1 - x) - Math.abs(heads[y] - 1 - y));
        return a < b && dependent !== undefined ? [{ a, b, type: String(dependent) }] : [];
      }),
    );
    expect(listEdges({ edges: edges.filter((edge) => !isAdjacency(edge)) })).toEqual(listEdges({ edges: expected }));
  });
});

test('every two aspects share one adjacency edge, and none starts between two that are adjacent', () => {
  assertProperty(({ aspects }, { edges }) => {
    const pairs = aspects.flatMap((_, b) => aspects.slice(0, b).map((_, a) => `${a}-${b}`));
    expect(
      edges
        .filter(isAdjacency)
        .map(({ a, b }) => `${a}-${b}`)
        .sort(),
    ).toEqual(pairs.sort());
    const adjacent = edges.filter(({ type }) => type === 'AS.adj');
    expect(adjacent).toHaveLength(Math.max(0, aspects.length - 1));
    for (const { a, b } of adjacent) {
      expect(aspects.filter(({ from }) => (from - aspects[a].from) * (from - aspects[b].from) < 0)).toEqual([]);
    }
  });
});

test.each([
  [{ heads: [0, 4, 1] }, /heads\[1\] is out of range: 4/],
  [{ heads: [0, -1, 1] }, /heads\[1\] is out of range/],
  [{ heads: [0, '1', 1] }, /"1" is not an integer/],
  [{ heads: [0, 3, 2] }, /cycle through heads\[1\]/],
  [{ heads: [1, 0, 2] }, /cycle through heads\[0\]/],
  [{ relations: ['root'] }, /unequal lengths: 3 and 1/],
  [{ relations: ['root', null, 'dep'] }, /relations\[1\] is not a string/],
  [{ aspects: [createSpan(0, 1), createSpan(2, 4)] }, /aspects\[1\], from 2 to 4, is outside the sentence of 3 words/],
  [{ aspects: [createSpan(-1, 1)] }, /outside the sentence/],
  [{ aspects: [createSpan(1, 1)] }, /is empty/],
  [{ aspects: [createSpan(0.5, 1)] }, /must have integer bounds/],
  [{ aspects: Array(1001).fill(createSpan(0, 1)) }, /at most 1000 elements/],
])('rejects invalid input %#', (change, message) => {
  const sentence = { heads: [0, 1, 1], relations: ['root', 'dep', 'dep'], aspects: [], ...change };
  expect(() => buildHybridGraph(sentence)).toThrow(message);
});
