import * as fc from 'fast-check';
import { read, summarizeDataset } from '../../test/read.ts';

const formatFile = (...sentences) => `<?xml version="1.0"?>\n<sentences>${sentences.join('\n')}</sentences>`;
const formatSentence = (text, ...terms) =>
  `<sentence id="s7"><text>${text}</text><aspectTerms>${terms.join('')}</aspectTerms></sentence>`;
const formatTerm = (words, from, to, polarity = 'positive') =>
  `<aspectTerm term="${words}" polarity="${polarity}" from="${from}" to="${to}"/>`;

test('keeps whitespace, and counts offsets after decoding entities', async () => {
  const xml = formatFile(formatSentence(' \u00a0&quot;Fish &amp; chips&#33;" ', formatTerm('Fish &amp; chips', 3, 15)));
  expect(await read(xml)).toEqual([
    { text: ' \u00a0"Fish & chips!" ', aspects: [{ term: 'Fish & chips', start: 3, end: 15, polarity: 'positive' }] },
  ]);
});

test('turns code points into UTF-16 indices', async () => {
  const [{ aspects }] = await read(
    formatFile(formatSentence('😀😀 🍕 tea', formatTerm('🍕', 3, 4), formatTerm('tea', 5, 8))),
  );
  expect(aspects).toMatchObject([
    { term: '🍕', start: 5, end: 7 },
    { term: 'tea', start: 8, end: 11 },
  ]);
});

test('reads CDATA, numbers as text, labels in any case and a term broken over lines', async () => {
  const xml = formatFile(
    formatSentence(
      '<![CDATA[<007>]]><!-- note --> hot\ntea',
      formatTerm('007', 1, 4, ' Negative'),
      formatTerm('hot\ntea', 6, 13),
    ),
  );
  expect((await read(xml))[0].aspects).toEqual([
    { term: '007', start: 1, end: 4, polarity: 'negative' },
    { term: 'hot\ntea', start: 6, end: 13, polarity: 'positive' },
  ]);
});

test('keeps overlapping aspects, in the order of the file', async () => {
  const [{ aspects }] = await read(
    formatFile(formatSentence('seafood', formatTerm('food', 3, 7), formatTerm('seafood', 0, 7))),
  );
  expect(aspects.map(({ term }) => term)).toEqual(['food', 'seafood']);
});

test('drops and reports conflict labels, and keeps sentences with no aspect', async () => {
  const skips = [];
  const xml = formatFile(
    '<sentence><text>Pricey.</text><aspectCategories><aspectCategory category="price" polarity="conflict"/></aspectCategories></sentence>',
    formatSentence('Odd soup', formatTerm('soup', 4, 8, 'conflict')),
  );
  expect(await read(xml, { onSkip: (skip) => skips.push(skip) })).toEqual([
    { text: 'Pricey.', aspects: [] },
    { text: 'Odd soup', aspects: [], unlabelled: [{ start: 4, end: 8 }] },
  ]);
  expect(skips).toEqual([{ reason: 'conflict', place: 'sentence 2 (id "s7"): aspect 1', term: 'soup' }]);
});

test.each([
  [formatTerm('soup', 3, 7), 'the term is "soup", but "from" and "to" point at " sou"'],
  [formatTerm('soup', 4, 9), "from 4 to 9 is not a span of the sentence's 8 characters"],
  [formatTerm('', 4, 4), 'from 4 to 4 is not a span'],
  [formatTerm(' ', 3, 4), 'the term is blank'],
  [formatTerm('soup', -4, 8), '"from" must be a nonnegative integer, not "-4"'],
  [formatTerm('Odd', '', 3), '"from" must be a nonnegative integer, not ""'],
  [formatTerm('soup', 4, 8, 'good'), 'the polarity is "good"; expected negative, neutral, positive or conflict'],
  ['<aspectTerm term="soup" from="4" to="8"/>', 'the polarity is missing'],
  ['<aspectTerm term="soup" polarity="neutral" from="4"/>', '"to" is missing'],
])('names the record and the cause for %s', async (bad, cause) => {
  const xml = formatFile(formatSentence('Fine'), formatSentence('Odd soup', formatTerm('Odd', 0, 3), bad));
  await expect(read(xml)).rejects.toThrow(`sentence 2 (id "s7"): aspect 2: ${cause}`);
});

test.each([
  ['<html/>', 'the root element is <html>'],
  [formatFile('<review/>'), 'sentence 1: expected <sentence>, found <review>'],
  [formatFile('<sentence/>'), 'sentence 1: expected one <text>, found 0'],
  [formatFile(formatSentence('Tea', '<view target="Tea" polarity="neutral"/>')), 'unexpected <view>'],
  [formatFile(formatSentence('Tea', formatSentence('Milk'))), 'unexpected <sentence>'],
  [formatFile(formatSentence('Fish & chips')), /malformed XML: .*line 2/],
  [formatFile(formatSentence('Tea')).slice(0, -12), /malformed XML: Missing end tag/],
  ['<!DOCTYPE sentences [<!ENTITY a "tea">]><sentences>&a;</sentences>', /malformed XML: .*&a;/],
])('rejects %s', async (xml, cause) => {
  await expect(read(xml)).rejects.toThrow(cause);
});

test('finds a term between any two pieces of text', async () => {
  const piece = fc.string({ unit: fc.constantFrom(...'a1 \t\n\r<&"é中😀\u0301\u00a0') });
  const escape = (text) => Array.from(text, (character) => `&#${character.codePointAt(0)};`).join('');
  const property = fc.asyncProperty(
    piece,
    piece.map((words) => words.trim()).filter((words) => words !== ''),
    piece,
    async (before, words, after) => {
      const text = before + words + after;
      const xml = formatFile(
        formatSentence(escape(text), formatTerm(escape(words), [...before].length, [...(before + words)].length)),
      );
      expect(await read(xml)).toEqual([
        { text, aspects: [{ term: words, start: before.length, end: (before + words).length, polarity: 'positive' }] },
      ]);
    },
  );
  await fc.assert(property, { seed: 1 });
});

test('also reads offsets that count UTF-16 units', async () => {
  expect(await summarizeDataset(formatFile(formatSentence('😀 tea', formatTerm('tea', 3, 6))))).toEqual([
    '😀 [tea|positive]',
  ]);
});

test('reads SemEval-2015 and 2016, with one aspect for each span', async () => {
  const formatOpinion = (target, from, to, polarity) =>
    `<Opinion target="${target}" polarity="${polarity}" from="${from}" to="${to}"/>`;
  const xml = `<Reviews><Review><sentences><sentence><text>Tea and cake</text><Opinions>
    ${formatOpinion('Tea', 0, 3, 'positive').repeat(2)}${formatOpinion('NULL', 4, 7, 'neutral')}
    ${formatOpinion('cake', 8, 12, 'positive')}${formatOpinion('cake', 8, 12, 'negative')}
    <Opinion category="LAPTOP#PRICE" polarity="negative"/></Opinions></sentence></sentences></Review>
    <Review><sentences><sentence><text>Bye</text></sentence></sentences></Review></Reviews>`;
  expect(await summarizeDataset(xml)).toEqual([
    '[Tea|positive] and [cake]',
    'Bye',
    ...['duplicate', 'no target', 'contradictory', 'contradictory', 'no target'].map(
      (reason, index) => `sentence 1: aspect ${index + 2}: ${reason}`,
    ),
  ]);
});

test('omits OutOfScope sentences, which were not annotated', async () => {
  const xml = formatFile(
    '<sentence OutOfScope="TRUE"><text>Good soup</text></sentence>',
    formatSentence('Tea', formatTerm('Tea', 0, 3)),
  );
  expect(await summarizeDataset(xml)).toEqual(['[Tea|positive]']);
});
