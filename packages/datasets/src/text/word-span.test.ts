import * as fc from 'fast-check';
import { getJoinedWords } from '../formats/tree.ts';
import { wordSpan } from './word-span.ts';

test('gives exactly the words that share a character with the span, and rejects a span that has none', () => {
  const offset = fc.nat(20);
  const property = fc.property(fc.array(fc.constantFrom('a', 'tea')), offset, offset, (tokens, start, end) => {
    const words = getJoinedWords(tokens);
    const hit = words.flatMap((word, index) => (Math.max(word.start, start) < Math.min(word.end, end) ? [index] : []));
    if (hit.length === 0) expect(() => wordSpan(words, { start, end })).toThrow(`${start} to ${end} overlaps no word`);
    else expect(wordSpan(words, { start, end })).toEqual({ from: hit[0], to: hit.at(-1) + 1 });
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
