import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { isTree } from '../test/trees.ts';
import { bestTree } from './best-tree.ts';

const reference = JSON.parse(readFileSync(new URL('../fixtures/networkx-trees.json', import.meta.url), 'utf8'));
const decodeTree = (scores) => bestTree(scores.length, (word, head) => scores[word][head]);
const createMatrixArbitrary = (maxWordCount, value) =>
  fc.integer({ min: 1, max: maxWordCount }).chain((words) => {
    const row = fc.array(value, { minLength: words + 1, maxLength: words + 1 });
    return fc.array(row, { minLength: words, maxLength: words });
  });

test.each(reference)("finds NetworkX's tree of $heads.length words", ({ scores, heads }) => {
  expect(decodeTree(scores)).toEqual(heads);
});

test('no tree scores higher, ties included', () => {
  const property = fc.property(createMatrixArbitrary(5, fc.integer({ min: -4, max: 4 })), (scores) => {
    const sumScores = (heads) => heads.reduce((sum, head, word) => sum + scores[word][head], 0);
    const candidates = scores.reduce(
      (starts, row) => starts.flatMap((start) => row.map((_, head) => [...start, head])),
      [[]],
    );
    const decoded = decodeTree(scores);
    expect(isTree(decoded)).toBe(true);
    expect(sumScores(decoded)).toBe(Math.max(...candidates.filter(isTree).map(sumScores)));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('any scores give a tree, even infinite ones and NaN', () => {
  const value = fc.oneof(fc.double(), fc.constantFrom(NaN, Infinity, -Infinity));
  fc.assert(
    fc.property(createMatrixArbitrary(25, value), (scores) => isTree(decodeTree(scores))),
    { seed: 1 },
  );
});

test('no words give no heads', () => expect(decodeTree([])).toEqual([]));
