import * as fc from 'fast-check';
import { read as readContent } from '../../test/read.ts';

const read = (records, options) => readContent(JSON.stringify(records), options);
const soup = { term: ['soup'], from: 1, to: 2, polarity: 'neutral' };

test('joins the tokens and undoes Penn Treebank escapes', async () => {
  const token = [
    '``',
    'Pro',
    "''",
    '-LRB-',
    '13',
    "''",
    'screen',
    '-RRB-',
    '-lsb-',
    '`',
    'on\\/off',
    '-RCB-',
    ':-RRB-',
  ];
  const aspects = [{ term: ['13', "''", 'screen'], from: 4, to: 7, polarity: 'positive' }];
  expect(await read([{ token, aspects }])).toEqual([
    {
      text: '" Pro " ( 13 " screen ) [ \' on/off } :)',
      aspects: [{ term: '13 " screen', start: 10, end: 21, polarity: 'positive' }],
    },
  ]);
});

test('accepts a term as one string, and positions as strings', async () => {
  const aspects = [{ term: 'pea soup', from: '1', to: '3', polarity: 'NEGATIVE' }];
  expect((await read([{ token: ['Cold', 'pea', 'soup'], aspects }]))[0].aspects).toEqual([
    { term: 'pea soup', start: 5, end: 13, polarity: 'negative' },
  ]);
});

test('drops and reports conflict labels, and keeps sentences with no aspect', async () => {
  const skips = [];
  const records = [
    { token: ['Hello'], aspects: [] },
    { token: ['Odd', 'soup'], aspects: [{ ...soup, polarity: 'conflict' }] },
  ];
  expect(await read(records, { onSkip: (skip) => skips.push(skip) })).toEqual([
    { text: 'Hello', aspects: [] },
    { text: 'Odd soup', aspects: [], unlabelled: [{ start: 4, end: 8 }] },
  ]);
  expect(skips).toEqual([{ reason: 'conflict', place: 'sentence 2: aspect 1', term: 'soup' }]);
});

test.each([
  [{ from: 0, to: 1 }, 'the term is "soup", but "from" and "to" point at "Odd"'],
  [{ to: 3 }, "from 1 to 3 is not a span of the sentence's 2 tokens"],
  [{ from: 0.5 }, '"from" must be a nonnegative integer, not 0.5'],
  [{ from: null }, '"from" must be a nonnegative integer, not null'],
  [{ from: undefined }, '"from" is missing'],
  [{ term: 3 }, '"term": expected a list of tokens or a string'],
  [{ polarity: 1 }, 'the polarity is "1"; expected negative, neutral, positive'],
])('names the record and the cause for %j', async (change, cause) => {
  const records = [{ token: ['Odd', 'soup'], aspects: [soup, { ...soup, ...change }] }];
  await expect(read(records)).rejects.toThrow(`sentence 1: aspect 2: ${cause}`);
});

test.each([
  ['[{"token": ["a"]}]', 'sentence 1: "aspects": '],
  ['[{"token": ["a", 2], "aspects": []}]', 'sentence 1: "token[1]": '],
  ['[null]', 'sentence 1: expected an object'],
  ['[\n{"token": NaN}]', 'malformed JSON: Invalid Symbol (line 2, column 11)'],
  ['[\n{},\n]', 'malformed JSON: Value Expected (line 3, column 1)'],
  ['[{"token": ["a', 'malformed JSON: Unexpected End Of String (column 13)'],
])('rejects %j', async (json, cause) => {
  await expect(readContent(json)).rejects.toThrow(cause);
});

test('finds any span of tokens, whatever their lengths after unescaping', async () => {
  const word = fc.constantFrom(['tea', 'tea'], ['-LRB-', '('], ["''", '"'], ['1\u00a01/2', '1\u00a01/2'], ['😀', '😀']);
  const property = fc.asyncProperty(
    fc.array(word),
    fc.array(word, { minLength: 1 }),
    fc.array(word),
    async (before, span, after) => {
      const token = [...before, ...span, ...after].map(([escaped]) => escaped);
      const [from, to] = [before.length, before.length + span.length];
      const [{ text, aspects }] = await read([
        { token, aspects: [{ ...soup, term: token.slice(from, to), from, to }] },
      ]);
      expect(aspects[0].term).toBe(span.map(([, plain]) => plain).join(' '));
      expect(text.slice(0, aspects[0].start)).toBe(before.map(([, plain]) => `${plain} `).join(''));
      expect(text.slice(aspects[0].end)).toBe(after.map(([, plain]) => ` ${plain}`).join(''));
    },
  );
  await fc.assert(property, { seed: 1 });
});

const parsed = { token: ['-LRB-', 'soup'], aspects: [], head: ['2', 0], deprel: ['punct', 'root'] };

test('reads the tree', async () => {
  expect((await read([parsed]))[0].tree).toEqual({
    words: [
      { text: '(', start: 0, end: 1 },
      { text: 'soup', start: 2, end: 6 },
    ],
    heads: [2, 0],
    relations: ['punct', 'root'],
  });
});

test.each([
  [{ head: ['x', 0] }, '"head of token 1" must be a nonnegative integer, not "x"'],
  [{ head: [3, 0] }, 'the head of token 1 is 3, which is past the last token'],
  [{ head: [2, 1] }, 'the heads form a cycle through token 1'],
  [{ head: [0, 2] }, 'the heads form a cycle through token 2'],
  [{ deprel: undefined }, 'there are 2 tokens, but 2 heads and 0 relations'],
])('rejects a tree with %j', async (change, cause) => {
  await expect(read([parsed, { ...parsed, ...change }])).rejects.toThrow(`sentence 2: ${cause}`);
});

test('in the layout with from_to, takes the occurrence of the term that is nearest to it', async () => {
  const record = {
    sentence: 'Tea, ice-cold tea',
    tokens: ['Tea', ',', 'ice', '-', 'cold', 'tea'],
    predicted_heads: [0, 1, 5, 5, 6, 1],
    predicted_dependencies: ['root', 'punct', 'dep', 'punct', 'amod', 'appos'],
    aspect_sentiment: [['tea', 'negative']],
    from_to: [[3, 4]],
  };
  const [{ text, aspects, tree }] = await read([record]);
  expect(text).toBe(record.sentence);
  expect(aspects).toEqual([{ term: 'tea', start: 14, end: 17, polarity: 'negative' }]);
  expect(tree.words.map(({ start }) => start)).toEqual([0, 3, 5, 8, 9, 14]);
  await expect(read([{ ...record, sentence: 'Tea' }])).rejects.toThrow('token 2, ",", is not in the sentence');
});
