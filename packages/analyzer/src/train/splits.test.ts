import * as fc from 'fast-check';
import { countLabels } from '../core/data.ts';
import { oversampleRareLabels } from './examples.ts';
import { createSplits } from './splits.ts';

const createSentences = (counts, prefix = 'text') =>
  Object.entries(counts).flatMap(([polarity, length]) =>
    Array.from({ length }, (_, index) => ({ text: `${prefix} ${polarity} ${index}`, aspects: [{ polarity }] })),
  );

function splitSentences(sentences, { validation, seed = 1, labels = ['bad', 'good'] } = {}) {
  const lines = [];
  const splits = createSplits(
    { name: 'train.csv', sentences, labels },
    { validation: validation && { name: 'dev.csv', sentences: validation }, seed, log: (line) => lines.push(line) },
  );
  return { ...splits, lines };
}

test('the holdout has a tenth of each label and no training text, for any seed', () => {
  const distinct = createSentences({ bad: 10, good: 190 });
  const property = fc.property(fc.nat(), (seed) => {
    const { train, validation, selection } = splitSentences([...distinct, ...distinct], { seed });
    expect(selection).toEqual({ method: 'holdout', overlapCount: 0, textCount: 40, labelCounts: { bad: 2, good: 38 } });
    expect(train).toHaveLength(360);
    expect(new Set(train).intersection(new Set(validation)).size).toBe(0);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test('texts that are also in the validation data leave training, with a count', () => {
  const validation = createSentences({ bad: 10, good: 10 }, 'TEXT ');
  const splits = splitSentences(createSentences({ bad: 15, good: 30 }), { validation });
  expect([...countLabels(splits.train, ['bad', 'good']).values()]).toEqual([5, 20]);
  expect(splits).toMatchObject({ validation, selection: { method: 'validation-data', overlapCount: 20 } });
  expect(splits.lines[0]).toBe('train.csv: removed 20 of 45 texts that are also in the validation data');
});

test('validating on the training data is an error', () => {
  const sentences = createSentences({ bad: 15, good: 30 });
  expect(() => splitSentences(sentences, { validation: sentences })).toThrow(/without the 45 texts .* bad 0, good 0/);
});

test.each([
  ['a holdout', undefined],
  ['provided data', createSentences({ bad: 9, good: 10 }, 'dev')],
])('with %s of 19 aspects, every text is trained on and none is scored', (_, validation) => {
  const sentences = createSentences({ bad: 90, good: 100 });
  expect(splitSentences(sentences, { validation })).toEqual({
    train: sentences,
    selection: { method: 'last-epoch', overlapCount: 0 },
    lines: [expect.stringMatching(/requires 20 validation aspects, but .* has 19/)],
  });
});

test.each([
  [{ bad: 4, good: 296 }, undefined, 'too few examples of bad to train on: bad 4, good 296'],
  [{ bad: 1, good: 19 }, undefined, 'too few examples of bad to train on: bad 1, good 19'],
  [{ good: 3 }, undefined, 'too few examples of bad to train on: bad 0, good 3'],
  [{ bad: 9, good: 9 }, { good: 25 }, 'Training aspects: bad 9, good 9. Validation aspects: bad 0, good 25.'],
])('rejects the label counts %j with validation counts %j', (counts, validationCounts, message) => {
  const validation = validationCounts && createSentences(validationCounts, 'dev');
  expect(() => splitSentences(createSentences(counts), { validation })).toThrow(message);
});

test.each([
  { counts: [190, 10], expected: [190, 60] },
  { counts: [216, 63, 80], expected: [216, 63, 80] },
  { counts: [3000, 5], expected: [3000, 250] },
])('oversampling turns the label counts $counts into $expected', ({ counts, expected }) => {
  const examples = counts.flatMap((length, index) => Array.from({ length }, () => ({ label: { classes: [index] } })));
  const oversampled = oversampleRareLabels([...examples, { label: { classes: [] } }]);
  const examplesByLabel = Object.groupBy(oversampled, ({ label }) => label.classes[0] ?? 'none');
  expect(Object.values(examplesByLabel).map(({ length }) => length)).toEqual([...expected, 1]);
});
