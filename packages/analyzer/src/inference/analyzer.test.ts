import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setupBackend, useBackend } from '@aspectgraph/backends';
import * as tf from '@tensorflow/tfjs-core';
import { expectClose } from '../../../nn/test/conformance.ts';
import {
  getEncoderDirectory,
  createReviews,
  temporaryDirectory,
  SETUP_TIMEOUT_MS,
  createTinyOptions,
} from '../../test/support.ts';
import { train } from '../train/train.ts';
import { loadAnalyzer } from './analyzer.ts';

const LIBTORCH = { backend: 'libtorch', precision: 'float32' };
const summarizeAspects = (aspects) => aspects.map(({ term, start, polarity }) => [term, start, polarity]);

beforeAll(async () => {
  await setupBackend('libtorch');
  await setupBackend('tensorflow');
  await useBackend(LIBTORCH);
}, SETUP_TIMEOUT_MS);

describe.each(['hyperabsa', 'hgnn'])('%s', (model) => {
  const options = createTinyOptions(model, model);
  const validation = createReviews(30, 2);
  let analyzer, info;

  beforeAll(async () => {
    // The source encoder is deleted before the checkpoint is loaded.
    const encoder = join(temporaryDirectory, 'my-encoder');
    cpSync(getEncoderDirectory('tiny-bert'), encoder, { recursive: true });
    const partialWordSentence = {
      text: 'The screens are awful.',
      aspects: [{ term: 'creen', start: 5, end: 10, polarity: 'bad' }],
    };
    const before = tf.memory().numTensors;
    info = await train([...createReviews(200), partialWordSentence], { ...options, encoder, validation, epochs: 24 });
    expect(tf.memory().numTensors).toBe(before);
    rmSync(encoder, { recursive: true });
    analyzer = await loadAnalyzer(options.out, LIBTORCH);
  }, SETUP_TIMEOUT_MS);
  afterAll(() => analyzer.dispose());

  test('the checkpoint scores what training reported, and holds no path', async () => {
    const { accuracy, macroF1, extraction, endToEnd } = await analyzer.evaluate(validation);
    expect({ accuracy, macroF1, extractionF1: extraction.f1, endToEndF1: endToEnd.f1 }).toEqual(
      info.training.validation,
    );
    expect(endToEnd.f1).toBeGreaterThan(0.95);
    expect(analyzer.info).toMatchObject({ model, labels: ['bad', 'good'], encoder: { name: 'my-encoder' } });
    expect(readFileSync(join(options.out, 'aspectgraph.json'), 'utf8')).not.toContain(temporaryDirectory);
  });

  test('finds the aspects of each sentence, with probabilities by label', async () => {
    const aspects = await analyzer.analyze('The soup was awful. My day is over. Our battery life is gorgeous!');
    expect(summarizeAspects(aspects)).toEqual([
      ['soup', 4, 'bad'],
      ['battery life', 40, 'good'],
    ]);
    for (const { probabilities } of aspects) expect(probabilities.bad + probabilities.good).toBeCloseTo(1, 5);
  });

  test('each mention of a term gets its own result, and the model sees which one is meant', async () => {
    const text = 'The screen was awful, but this screen is gorgeous.';
    const [first, second, ...more] = await analyzer.analyze(text, { aspects: ['screen'] });
    expect([first.start, second.start, more]).toEqual([4, 31, []]);
    expect(first.probabilities).not.toEqual(second.probabilities);
  });

  test('a term that is absent, or only inside a word, is reported and never scored', async () => {
    const aspects = await analyzer.analyze('The service is awful.', { aspects: ['ice', 'SERVICE', 'tea', ''] });
    expect(summarizeAspects(aspects)).toEqual([
      ['ice', null, null],
      ['service', 4, 'bad'],
      ['tea', null, null],
      ['', null, null],
    ]);
    expect(aspects[0]).toMatchObject({ found: false, probabilities: null });
    expect(await analyzer.analyze('The service is awful.', { aspects: [] })).toEqual([]);
  });

  test('an aspect at the end of an 8,400-word review is scored from its own sentence', async () => {
    const last = 'The soup is gorgeous.';
    const text = 'My day is long. '.repeat(2100) + last;
    const [[unbatched], specified, extracted] = await analyzer.analyzeMany([last, { text, aspects: ['soup'] }, text]);
    expect(summarizeAspects(specified)).toEqual([['soup', 33_604, 'good']]);
    expect(summarizeAspects(extracted)).toEqual(summarizeAspects(specified));
    expectClose(specified[0].probabilities.good, unbatched.probabilities.good, 1e-4);
  });

  test('an aspect at the end of a 3,000-word sentence is scored from a window', async () => {
    const text = `${'my day is long and '.repeat(600)}the soup is gorgeous`;
    const { aspects, views } = await analyzer.explain(text, { aspects: ['soup'] });
    expect(aspects).toMatchObject([{ term: 'soup', start: text.indexOf('soup') }]);
    const inputTokens = model === 'hgnn' ? views[0].words.map((word) => word.text) : views[0].tokens;
    expect(inputTokens.join('').replaceAll('##', '')).toContain('isgorgeous');
  });

  test.each(['  ', '😀👍🏽 ', 'Cre\u0300me brûlée!\u00a0\u00a0', '[SEP] </s> <script>=SUM(A1). '])(
    'offsets index the original text after %j',
    async (prefix) => {
      const text = `${prefix}The soup is awful.`;
      const [specified, extracted] = await analyzer.analyzeMany([{ text, aspects: ['soup'] }, text]);
      expect(specified).toMatchObject([{ term: 'soup', start: prefix.length + 4 }]);
      for (const { term, start, end } of extracted) expect(text.slice(start, end)).toBe(term);
    },
  );

  test("a special token's name is plain text to the encoder", async () => {
    const [literal, spaced] = await analyzer.analyzeMany(
      ['soup [SEP] awful', 'soup [ SEP ] awful'].map((text) => ({ text, aspects: ['soup'] })),
    );
    expect(literal[0].probabilities).toEqual(spaced[0].probabilities);
  });

  test('spans may cut a word, overlap, repeat and cross a sentence end', async () => {
    const text = 'The screens are awful. Our soup too.';
    const spans = [
      [5, 10],
      [4, 11],
      [5, 10],
      [16, 26],
    ].map(([start, end]) => ({ start, end }));
    const aspects = await analyzer.analyze(text, { aspects: spans });
    expect(aspects.map(({ term }) => term)).toEqual(['creen', 'screens', 'creen', 'awful. Our']);
    expect(aspects.every(({ polarity }) => analyzer.labels.includes(polarity))).toBe(true);
  });

  test('batched results equal unbatched ones, also in concurrent calls', async () => {
    const specified = createReviews(700, 3).map(({ text, aspects }) => ({
      text,
      aspects: aspects.map(({ term }) => term),
    }));
    const inputs = [specified, specified.map(({ text }) => ({ text }))];
    const before = tf.memory().numTensors;
    const results = await Promise.all(inputs.map((batch) => analyzer.analyzeMany(batch)));
    expect(tf.memory().numTensors).toBe(before);
    const getScores = (aspects) => aspects.map(({ start, probabilities }) => [start, probabilities.good]);
    for (let index = 0; index < specified.length; index += 23) {
      for (const kind of [0, 1]) {
        const { text, aspects } = inputs[kind][index];
        const unbatched = getScores(await analyzer.analyze(text, { aspects }));
        expect(getScores(results[kind][index])).toEqual(
          unbatched.map(([start, good]) => [start, expect.closeTo(good, 4)]),
        );
      }
    }
  });

  test('each input has one output, in order, and an invalid one does not affect the others', async () => {
    const before = tf.memory().numTensors;
    const invalidInput = { text: 'Tea', aspects: [{ start: 0, end: 9 }] };
    const results = await analyzer.analyzeMany([
      ...new Array(20).fill('My soup is awful.'),
      '',
      invalidInput,
      'My day is over.',
    ]);
    expect(results.slice(0, 20).map(summarizeAspects)).toEqual(new Array(20).fill([['soup', 3, 'bad']]));
    expect([results[20], results[21].message, results[22]]).toEqual([
      [],
      'aspects[0], from 0 to 9, is outside the text of 3 characters.',
      [],
    ]);
    expect(tf.memory().numTensors).toBe(before);
  });

  test.each([
    [5, {}, 'The text must be a string'],
    ['Tea', { aspects: 'Tea' }, 'aspects must be an array'],
    ['Tea', { aspects: [null] }, 'aspects[0] must be a term, or a span'],
    ['A  tea', { aspects: [{ start: 1, end: 3 }] }, 'is blank'],
    ['😀 tea', { aspects: [{ term: 'tea', start: 2, end: 5 }] }, 'is " te", not "tea"'],
  ])('rejects %j with %j', async (text, specified, message) => {
    await expect(analyzer.analyze(text, specified)).rejects.toThrow(message);
  });

  test('explains an analysis with the structures that it came from', async () => {
    const text = 'The soup was awful.';
    const { aspects, views } = await analyzer.explain(text);
    expect(aspects).toEqual(await analyzer.analyze(text));
    const [view] = views;
    if (model === 'hgnn') expect(view.attention[1].map(({ type }) => type)).toEqual(['det', 'nsubj']);
    else expect([view.merges.length + 1, view.hyperedges.length]).toEqual([view.tokens.length, view.tokens.length]);
  });

  test.each(['tensorflow', 'wasm'])('the checkpoint gives the same results on %s', async (backend) => {
    const text = 'The soup was awful. Our battery life is gorgeous!';
    const expected = await analyzer.analyze(text);
    const other = await loadAnalyzer(options.out, { backend });
    const aspects = await other.analyze(text);
    other.dispose();
    expect(summarizeAspects(aspects)).toEqual(summarizeAspects(expected));
    expectClose(...[aspects, expected].map((results) => results.map(({ probabilities }) => probabilities.good)), 1e-4);
  });
});
