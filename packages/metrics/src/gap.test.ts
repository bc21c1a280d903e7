import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import seedrandom from 'seedrandom';
import { accuracy, macroF1 } from './classification.ts';
import { computeGapPValue, scoreGaps } from './gap.ts';

const { gold, sentences, z, cases } = JSON.parse(
  readFileSync(new URL('../fixtures/scipy-gaps.json', import.meta.url), 'utf8'),
);

describe.each(cases)('with $seeds.length seeds', ({ seeds, tInterval, welchInterval, ...expected }) => {
  test("the gaps are scikit-learn's, and their errors over seeds and over sentences are SciPy's", () => {
    const actual = scoreGaps(gold, seeds, { sentences });
    expect(actual.accuracy.gap).toBeCloseTo(expected.accuracy, 12);
    expect(actual.macroF1.gap).toBeCloseTo(expected.macroF1, 12);
    expect(Math.sqrt(actual.accuracy.variance.seeds)).toBeCloseTo(expected.errorOverSeeds, 12);
    expect(Math.sqrt(actual.accuracy.variance.sentences) / expected.errorOverSentences).toBeCloseTo(1, 1);
  });

  test("where the sentences cannot vary, the interval and the p-value are those of SciPy's t test", () => {
    const gap = scoreGaps(gold, seeds, { sentences: gold.map(() => 0), resamples: 10 }).accuracy;
    expect(computeGapPValue(gap)).toBeCloseTo(expected.pValue, 6);
    expect(gap.interval).toEqual(tInterval.map((end) => expect.closeTo(end, 7)));
  });

  test("unpaired, it is SciPy's Welch interval", () => {
    const { interval } = scoreGaps(gold, seeds, {
      sentences: gold.map(() => 0),
      resamples: 10,
      paired: false,
    }).accuracy;
    expect(interval).toEqual(welchInterval.map((end) => expect.closeTo(end, 6)));
  });
});

test('where the seeds agree, the interval is the normal one over sentences', () => {
  const { gap, interval, variance } = scoreGaps(gold, Array(3).fill(cases[0].seeds[0]), { sentences }).accuracy;
  expect(interval[1] - gap).toBeCloseTo(z * Math.sqrt(variance.sentences), 8);
});

test('copies of an item in its sentence do not change the interval, and the seed alone determines the resamples', () => {
  const { seeds } = cases[1];
  const duplicate = (list) => [...list, ...list];
  const doubled = seeds.map(({ first, second }) => ({ first: first.map(duplicate), second: second.map(duplicate) }));
  const options = { sentences, resamples: 50 };
  const actual = scoreGaps(gold, seeds, options);
  expect(scoreGaps(duplicate(gold), doubled, { ...options, sentences: duplicate(sentences) })).toEqual(actual);
  expect(scoreGaps(gold, seeds, { ...options, seed: 1 })).not.toEqual(actual);
});

test("one seed has the runs' own gap and no interval", () => {
  const label = fc.constantFrom('a', 'b', 'c');
  fc.assert(
    fc.property(fc.array(fc.tuple(label, label, label), { minLength: 1 }), (items) => {
      const [labels, first, second] = [0, 1, 2].map((column) => items.map((item) => item[column]));
      expect(scoreGaps(labels, [{ first: [first], second: [second] }], { resamples: 2 })).toEqual({
        accuracy: { gap: expect.closeTo(accuracy(labels, first) - accuracy(labels, second), 12) },
        macroF1: { gap: expect.closeTo(macroF1(labels, first) - macroF1(labels, second), 12) },
      });
    }),
    { seed: 1 },
  );
});

// The first system's error rate is 0.25, and the second's is 0.3 plus effects of the seed and the sentence.
test.each([
  { count: 3, seedEffect: 0.2, sentenceEffect: 0 },
  { count: 3, seedEffect: 0.1, sentenceEffect: 0.2 },
  { count: 5, seedEffect: 0, sentenceEffect: 0.3 },
  { count: 5, seedEffect: 0, sentenceEffect: 0 },
])(
  'the interval covers the true gap about 95 times in 100, or a little more: %j',
  ({ count, seedEffect, sentenceEffect }) => {
    const random = seedrandom.alea('coverage');
    const sampleEffect = (size) => size * (random() - random());
    const sentenceIndices = Array.from({ length: 120 }, (_, item) => item >> 1);
    const labels = sentenceIndices.map(() => 0);
    const trials = 300;
    let covered = 0;
    for (let trial = 0; trial < trials; trial++) {
      const bySentence = sentenceIndices.map(() => sampleEffect(sentenceEffect));
      const seeds = Array.from({ length: count }, () => {
        const bySeed = sampleEffect(seedEffect);
        return {
          first: [sentenceIndices.map(() => +(random() < 0.25))],
          second: [sentenceIndices.map((sentence) => +(random() < 0.3 + bySeed + bySentence[sentence]))],
        };
      });
      const [low, high] = scoreGaps(labels, seeds, { sentences: sentenceIndices, resamples: 60, seed: trial }).accuracy
        .interval;
      if (low <= 0.05 && 0.05 <= high) covered++;
    }
    expect(covered / trials).toBeGreaterThan(0.93);
    expect(covered / trials).toBeLessThan(0.995);
  },
);

test.each([
  [[], {}, 'seeds is empty'],
  [[{ first: [[0, 1]], second: [] }], {}, 'seeds[0].second is empty'],
  [[{ first: [[0, 1]], second: [[0]] }], {}, 'gold and seeds[0].second[0] differ in length: 2 and 1'],
  [[{ first: [[0, 1]], second: [[0, 1]] }], { sentences: [0] }, 'gold and sentences differ in length'],
  [[{ first: [[0, 1]], second: [[0, 1]] }], { level: 95 }, 'level must be between 0 and 1'],
  [[{ first: [[0, 1]], second: [[0, 1]] }], { resamples: 1e9 }, 'resamples must be an integer'],
])('bad input is rejected by name: %j %j', (seeds, options, message) => {
  expect(() => scoreGaps([0, 1], seeds, options)).toThrow(message);
});
