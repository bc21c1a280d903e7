import * as fc from 'fast-check';
import { read, summarizeDataset } from '../test/read.ts';

const toJsonLines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');
const TWICE = 'Old screen bad, this screen good';

test.each([
  [
    'an ordinal tells occurrences apart',
    [
      { text: TWICE, span: 'screen', label: 'pos', ordinal: 1 },
      { text: TWICE, span: 'screen', label: 'neg', ordinal: 0 },
    ],
    ['Old [screen|negative] bad, this [screen|positive] good'],
  ],
  [
    'an ordinal may or may not count the insides of words',
    [
      { text: 'service ice, ice', span: 'ice', label: 'pos', ordinal: 1 },
      { text: 'nice ice', span: 'ice', label: 'pos', ordinal: 0 },
    ],
    ['service [ice|positive], ice', 'nice [ice|positive]'],
  ],
  [
    'a term alone cannot tell them apart',
    [
      { text: TWICE, aspect: 'screen', label: 'pos' },
      { text: TWICE, aspect: 'screen', label: 'neg' },
    ],
    ['Old [screen] bad, this [screen] good', 'line 1: ambiguous', 'line 2: ambiguous'],
  ],
  [
    'a record for each occurrence, all with one label, needs no guess',
    [
      { text: 'tea, Tea', aspect: 'tea', label: 'pos' },
      { text: 'tea, Tea', aspect: 'tea', label: 'pos' },
    ],
    ['[tea|positive], [Tea|positive]'],
  ],
  [
    'two opinions are not two occurrences',
    [
      {
        text: 'tea, tea',
        labels: [
          { aspect: 'tea', polarity: 'pos' },
          { aspect: 'tea', polarity: 'pos' },
        ],
      },
      { text: 'Yum', labels: [{ aspect: 'NULL', polarity: 'pos' }] },
    ],
    [
      '[tea], [tea]',
      'Yum',
      'line 1: aspect 1: ambiguous',
      'line 1: aspect 2: ambiguous',
      'line 2: aspect 1: no target',
    ],
  ],
  [
    'an occurrence inside a longer aspect is not the one meant',
    [
      { text: 'fan noise, fan', term: 'fan', label: 'pos' },
      { text: 'fan noise, fan', term: 'fan noise', label: 'neg' },
    ],
    ['[fan noise|negative], [fan|positive]'],
  ],
  [
    'only offsets can point inside a word',
    [
      { text: 'service', term: 'ice', label: 'pos' },
      { text: 'iced', term: 'ice', label: 'pos', from: 0, to: 3 },
    ],
    ['service', '[ice|positive]d', 'line 1: not found'],
  ],
  [
    'a conflict is still an aspect, and offsets need no term',
    [
      { text: 'tea jam', term: 'tea', label: 'Conflict' },
      { text: 'tea jam', start: 4, end: 7, label: 'neu' },
    ],
    ['[tea] [jam|neutral]', 'line 1: conflict'],
  ],
])('%s', async (_, records, expected) => {
  expect(await summarizeDataset(toJsonLines(records))).toEqual(expected);
});

test.each([
  [{ text: 'tea', term: 'tea', label: 'pos', ordinal: 1 }, '"ordinal" is 1, but it counts from 0 and the text has 1'],
  [
    { text: 'a tea', term: 'tea', label: 'pos', start: 0, end: 3 },
    'the term is "tea", but "start" and "end" point at "a t"',
  ],
  [{ text: '😀😀 a b c', label: 'pos', start: 5, end: 6 }, 'the offsets may count code points or UTF-16 units'],
  [{ text: ['tea'], aspects: [] }, 'the text must be a string'],
  [{ text: 'tea', aspects: [{ category: 'food', polarity: 'pos' }] }, 'aspect 1: no aspect column'],
])('rejects %j', async (record, cause) => {
  await expect(read(toJsonLines([{ text: 'Bye', aspects: [] }, record]))).rejects.toThrow(`line 2: ${cause}`);
});

test('sentences that are written as JSON Lines or a JSON array come back the same', async () => {
  const piece = fc.string({ unit: fc.constantFrom(...'a "\n\u2028😀') });
  const sentence = fc.tuple(piece, fc.constantFrom('😀', 'a', 'a😀'), piece).map(([before, term, after]) => ({
    text: before + term + after,
    aspects: [{ term, start: before.length, end: before.length + term.length, polarity: 'neutral' }],
  }));
  const property = fc.asyncProperty(fc.array(sentence, { minLength: 1 }), async (sentences) => {
    expect(await read(toJsonLines(sentences))).toEqual(sentences);
    expect(await read(JSON.stringify(sentences, null, 2))).toEqual(sentences);
  });
  await fc.assert(property, { seed: 1 });
});
