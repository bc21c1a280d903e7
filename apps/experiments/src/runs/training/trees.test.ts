import * as fc from 'fast-check';
import { matchTrees } from './trees.ts';

function createTreesFile(words) {
  let start = 0;
  const wordsWithOffsets = words.map((text) => ({ text, start, end: (start += text.length + 1) - 1 }));
  const tree = {
    text: words.join(' '),
    words: wordsWithOffsets,
    heads: words.map((_, i) => i),
    relations: words.map(() => 'dep'),
  };
  return { name: 'mine.conllu', trees: [tree] };
}

test("a tree's words have offsets into the dataset's text, even if the whitespace differs", () => {
  const word = fc.tuple(fc.constantFrom('', ' ', '  ', '\u00a0'), fc.constantFrom('soup', "n't", '.', '😀', 'é'));
  fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), (pieces) => {
      const text = pieces.flat().join('');
      const words = pieces.map(([, form]) => form);
      const [{ tree }] = matchTrees({ train: [{ text }], test: [] }, createTreesFile(words)).train;
      expect(tree.words.map(({ start, end }) => text.slice(start, end))).toEqual(words);
    }),
    { seed: 1 },
  );
});

test('the error for a sentence without a tree names its index, its split and the file', () => {
  const dataset = { name: 'mams', train: [{ text: 'Good soup' }], validation: [{ text: 'Bad soup' }], test: [] };
  expect(() => matchTrees(dataset, createTreesFile(['Good', 'soup']))).toThrow(
    `mine.conllu has no tree for sentence 1 of mams's validation split, "Bad soup".`,
  );
});
