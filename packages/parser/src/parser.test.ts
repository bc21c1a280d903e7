import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setupBackend, useBackend } from '@aspectgraph/backends';
import * as tf from '@tensorflow/tfjs-core';
import * as fc from 'fast-check';
import { isTree } from '../test/trees.ts';
import { loadParser } from './checkpoint.ts';
import { BUNDLED_PARSER_DIRECTORY } from './files.ts';
import { parse } from './parse.ts';

const TEXT = '  The food was great, but the service wasn’t quick. We ordered 2 crêpes.';
const formatArcs = ({ words, heads, relations }) =>
  words.map(({ text }, word) => `${text}<${relations[word]}<${words[heads[word] - 1]?.text ?? ''}`).join(' ');
const EXPECTED = [
  'The<det<food food<nsubj<great was<cop<great great<root< ,<punct<quick but<cc<quick the<det<service ' +
    'service<nsubj<quick was<cop<quick n’t<advmod<quick quick<conj<great .<punct<great',
  'We<nsubj<ordered ordered<root< 2<nummod<crêpes crêpes<obj<ordered .<punct<ordered',
];

test('parse needs no backend to be selected, and its offsets index the text', async () => {
  const sentences = await parse(TEXT);
  expect(sentences.map(formatArcs)).toEqual(EXPECTED);
  expect(tf.getBackend()).toBeUndefined();
  expect(sentences[1].tags).toEqual(['PRON', 'VERB', 'NUM', 'NOUN', 'PUNCT']);
  for (const word of sentences.flatMap(({ words }) => words)) expect(TEXT.slice(word.start, word.end)).toBe(word.text);
});

test("after parse, the host program's first operation finds wasm ready, and parse still works", async () => {
  await parse(TEXT);
  expect(tf.add(1, 2).arraySync()).toBe(3);
  expect((await parse(TEXT)).map(formatArcs)).toEqual(EXPECTED);
});

test('the bundled weights take at most 12 MB', () => {
  const sizes = readdirSync(BUNDLED_PARSER_DIRECTORY).map(
    (name) => statSync(join(BUNDLED_PARSER_DIRECTORY, name)).size,
  );
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(12e6);
});

describe.each([
  { backend: 'libtorch', precision: 'float32' },
  { backend: 'libtorch', precision: 'bfloat16' },
  { backend: 'tensorflow' },
])('on %j', (options) => {
  let parser;
  beforeAll(async () => {
    await setupBackend(options.backend);
    await useBackend(options);
    parser = await loadParser();
  }, 1_800_000);
  afterAll(() => parser.dispose());

  test('a text is one forest, whatever is parsed with it', () => {
    const before = tf.memory().numTensors;
    const [blank, forest] = parser.parseTexts([' ', TEXT, 'Fine', 'and so on '.repeat(30)]);
    expect(blank).toEqual({ words: [], heads: [], relations: [] });
    expect(formatArcs(forest)).toBe(EXPECTED.join(' '));
    expect(tf.memory().numTensors).toBe(before);
  });

  test('any words give a tree, whose root alone is labeled root', () => {
    const word = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('the', 'was', '.', 'constructor'));
    const property = fc.property(fc.array(word, { minLength: 1, maxLength: 40, size: 'max' }), (words) => {
      const [{ heads, relations }] = parser.parseWords([words]);
      expect(isTree(heads)).toBe(true);
      expect(relations.map((relation) => relation === 'root')).toEqual(heads.map((head) => head === 0));
    });
    fc.assert(property, { seed: 1, numRuns: 10 });
  });

  test('parse uses the active backend', async () => {
    const countBuffers = () => tf.backend().numDataIds();
    const initialCount = countBuffers();
    expect((await parse(TEXT)).map(formatArcs)).toEqual(EXPECTED);
    expect(countBuffers()).toBeGreaterThan(initialCount);
  });

  test('dispose is idempotent, and use after it is an error', async () => {
    const disposedParser = await loadParser();
    disposedParser.dispose();
    disposedParser.dispose();
    expect(() => disposedParser.parse(TEXT)).toThrow('The parser has been disposed');
  });

  test('rejects a sentence over the limit', () => {
    expect(() => parser.parseWords([new Array(5001).fill('word')])).toThrow('has 5001 words; the limit is 5000');
  });
});
