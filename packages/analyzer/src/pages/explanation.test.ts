import * as fc from 'fast-check';
import {
  createHybridGraphView,
  createHypergraphView,
  LABELS,
  MARKUP,
  createMissingAspect,
  createTextSelector,
  createScoredAspect,
} from '../../browser/samples.ts';
import { explanationPage } from './explanation.ts';

const renderExplanation = (text, aspects, views = [], labels = LABELS) =>
  createTextSelector(explanationPage({ text, labels, aspects, views }));

test('lists the probabilities of each mention in text order, and reports missing terms', () => {
  const text = 'Old screen bad, new screen good';
  const first = createScoredAspect(text, 'screen', 'negative', { confidence: 0.9 });
  const second = { ...createScoredAspect(text, 'screen', 'positive'), start: 20, end: 26 };
  const selectTexts = renderExplanation(text, [second, createMissingAspect('ice'), first, second]);
  expect(selectTexts('.card h3')).toEqual(['1. screen', '2. screen']);
  expect(selectTexts('.card .number')).toEqual(['90%', '5%', '5%', '10%', '10%', '80%']);
  expect(selectTexts('.card b')).toEqual(['negative', 'positive']);
  expect(selectTexts('.notice')).toEqual(['ice was not found in the text, so it has no score.']);
});

test('forbids scripts and the network', () => {
  expect(
    renderExplanation('', [])(`meta[http-equiv=Content-Security-Policy][content^="default-src 'none';"]`),
  ).toHaveLength(1);
});

test("labels each arc with the last layer's attention into its ends", () => {
  const text = 'tea and cake rock';
  const aspects = ['cake', 'tea'].map((term) => createScoredAspect(text, term, 'positive'));
  const view = createHybridGraphView(text, aspects, {
    heads: [4, 3, 1, 0],
    relations: ['nsubj', 'cc', 'conj', 'root'],
  });
  view.attention[1] = [
    [1, 0, 'conj', 0.2],
    [1, 0, 'AS.adj', 0.7],
    [2, 0, 'cc', 0.1],
    [0, 1, 'conj', 0.3],
    [0, 1, 'AS.adj', 0.05],
    [3, 1, 'nsubj', 0.65],
  ].map(([source, target, type, weight]) => ({ source, target, type, weight }));
  const selectTexts = renderExplanation(text, aspects, [view]);
  expect(selectTexts('.arc-label')).toEqual(['←0.65 nsubj', 'cc 0.10→', '←0.30 conj 0.20→', '←0.05 AS.adj 0.70→']);
  expect(selectTexts('section > .attention .card:first-child tr')).toEqual([
    'rock nsubj0.65',
    'cake2 conj0.30',
    'cake2 AS.adj0.05',
  ]);
  expect(selectTexts('.view details summary')).toEqual(['Attention in layer 1 of 2']);
});

test('with many aspects, notes that AS.inter is omitted and sums the lowest weights', () => {
  const text = 'a b c d e f g h i j k l';
  const aspects = text.split(' ').map((term) => createScoredAspect(text, term, 'neutral'));
  const selectTexts = renderExplanation(text, aspects, [createHybridGraphView(text, aspects)]);
  expect(selectTexts('.arc.adjacency')).toHaveLength(11);
  expect(selectTexts('.scroll + .note')[0]).toMatch(/AS\.inter/);
  expect(selectTexts('section > .attention .card:first-child th').at(-1)).toBe('4 other links');
});

test('renders a single token and a single word', () => {
  const aspect = createScoredAspect('tea', 'tea', 'neutral');
  const views = [createHypergraphView(aspect, ['tea']), createHybridGraphView('tea', [aspect])];
  const html = explanationPage({ text: 'tea', labels: LABELS, aspects: [aspect], views });
  expect(html).not.toMatch(/NaN|Infinity|undefined/);
  expect(createTextSelector(html)('figcaption')).toEqual([
    expect.stringMatching(/^Cut at 0.00 by the fallback rule/),
    '1 hyperedge of 1 token',
  ]);
});

test('escapes any text and labels, and marks exactly the aspects, including overlapping ones', () => {
  const word = fc.oneof(fc.constantFrom(...MARKUP, '😀'), fc.stringMatching(/^[!-~]{1,8}$/));
  const wordRanges = fc.array(fc.tuple(fc.nat(), fc.nat(2)), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), wordRanges, word, (words, wordRanges, label) => {
      const text = words.join(' ');
      const aspects = wordRanges.map(([offset, extraWordCount]) => {
        const from = offset % words.length;
        const start = words.slice(0, from).reduce((length, { length: next }) => length + next + 1, 0);
        const term = words.slice(from, from + extraWordCount + 1).join(' ');
        return { ...createScoredAspect(text, term, label, { labels: [label] }), start, end: start + term.length };
      });
      const selectTexts = renderExplanation(
        text,
        aspects,
        [createHybridGraphView(text, aspects), createHypergraphView(aspects[0], ['[CLS]', ...words])],
        [label],
      );
      expect(selectTexts('.text')).toEqual([text]);
      const marked = text
        .split('')
        .filter((_, index) => aspects.some(({ start, end }) => start <= index && index < end));
      expect(selectTexts('.text mark').join('')).toBe(marked.join(''));
      expect(new Set(selectTexts('li.card th'))).toEqual(new Set([label]));
      expect(selectTexts('script, img, [onfocus], body style')).toEqual([]);
    }),
    { seed: 1, numRuns: 30 },
  );
});
