import { loadDataset, POLARITIES } from '../src/index.ts';

// The sample comes with the package, so a data directory is not read.
const sample = await loadDataset('sample', { dataDir: 'no such directory' });
const all = [...sample.train, ...sample.test];

test('is no benchmark, and has no validation split', () => {
  expect(sample.official).toBe(false);
  expect(sample.validation).toBeUndefined();
});

test('has at least 600 sentences, and none twice within or across the splits', () => {
  const countDistinct = new Set(all.map(({ text }) => text.toLowerCase().replace(/\W/g, '')));
  expect(countDistinct.size).toBe(all.length);
  expect(countDistinct.size).toBeGreaterThanOrEqual(600);
  expect(sample.test.length).toBeGreaterThanOrEqual(100);
});

test('has offsets that give each term, and no mark left in a text', () => {
  for (const { text, aspects } of all) {
    expect(text).not.toMatch(/[[\]|]/);
    for (const { term, start, end } of aspects) expect(text.slice(start, end)).toBe(term.trim());
  }
});

describe.each(['train', 'test'])('the %s split', (split) => {
  const sentences = sample[split];
  const computeFraction = (items, predicate) => items.filter(predicate).length / items.length;
  const countDistinct = (values) => new Set(values).size;

  test.each(POLARITIES)('is at least 15%% %s', (expected) => {
    const aspects = sentences.flatMap(({ aspects }) => aspects);
    expect(computeFraction(aspects, ({ polarity }) => polarity === expected)).toBeGreaterThanOrEqual(0.15);
  });

  test('often has several aspects in a sentence, and mixed polarities', () => {
    expect(computeFraction(sentences, ({ aspects }) => aspects.length > 1)).toBeGreaterThan(0.3);
    expect(
      computeFraction(sentences, ({ aspects }) => countDistinct(aspects.map((a) => a.polarity)) > 1),
    ).toBeGreaterThan(0.2);
  });

  test('has sentences that repeat a term', () => {
    const hasRepeatedTerm = ({ aspects }) =>
      countDistinct(aspects.map(({ term }) => term.toLowerCase())) < aspects.length;
    expect(sentences.filter(hasRepeatedTerm).length).toBeGreaterThanOrEqual(3);
  });
});
