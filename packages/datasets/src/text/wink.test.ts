import { createRequire } from 'node:module';
import { needsWink, readWithWink } from './wink.ts';

test('wink neither splits a word of its lexicon nor ends a sentence at it, unless needsWink says so', () => {
  const lexicon = createRequire(import.meta.url)('wink-eng-lite-web-model').core().features.lexeme.list;
  const spared = lexicon.filter((word) => /^[a-z]{1,20}$/i.test(word) && !needsWink([word, 'x']));
  const words = spared.flatMap((word) => [word, 'The']);
  expect(spared.length).toBeGreaterThan(80_000);
  const { tokens, lastTokens } = readWithWink(words.join(' '));
  expect(tokens.filter((token, index) => token !== words[index])).toEqual([]);
  expect(lastTokens).toEqual(new Set([words.length - 1]));
});

test.each([
  [['We', 'were', 'well', 'fed', '.'], false],
  [[], false],
  [['We', 'DONT', 'mind'], true],
  [['Go', '.', 'Now'], true],
  [['Dr.', 'No'], true],
])('needsWink(%j) is %s', (words, needed) => {
  expect(needsWink(words)).toBe(needed);
});

test('still reads after more new instances than wink allows by itself', () => {
  for (let round = 0; round < 23; round++) readWithWink(' '.repeat(1_000_001));
  expect(readWithWink('Go . I cannot')).toEqual({
    tokens: ['Go', '.', 'I', 'can', 'not'],
    lastTokens: new Set([1, 4]),
  });
});
