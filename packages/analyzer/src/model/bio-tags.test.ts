import * as fc from 'fast-check';
import { decodeSpans, encodeTags } from './bio-tags.ts';

test('no valid tagging scores higher than that of the best spans', () => {
  const row = fc.array(fc.integer({ min: -5, max: 5 }), { minLength: 3, maxLength: 3 });
  const property = fc.property(fc.array(row, { maxLength: 6 }), (scores) => {
    const sumScores = (tags) => tags.reduce((sum, tag, word) => sum + scores[word][tag], 0);
    const valid = scores
      .reduce((starts) => starts.flatMap((start) => [0, 1, 2].map((tag) => [...start, tag])), [[]])
      .filter((tags) => !/(^|0)2/.test(tags.join('')));
    expect(sumScores(encodeTags(scores.length, decodeSpans(scores)))).toBe(Math.max(...valid.map(sumScores)));
  });
  fc.assert(property, { seed: 1 });
});

test('adjacent spans stay separate, and of overlapping spans the longer is tagged', () => {
  const spans = [
    [0, 1],
    [2, 3],
    [1, 4],
    [5, 6],
  ].map(([from, to]) => ({ from, to }));
  expect(encodeTags(6, spans)).toEqual([1, 1, 2, 2, 0, 1]);
});
