import * as fc from 'fast-check';
import { splitDataset } from './split-dataset.ts';

const createSentences = (length) => Array.from({ length }, (_, index) => ({ text: String(index), aspects: [] }));
const getIndices = (split) => split.map(({ text }) => Number(text));
const getValidationIndices = (length, seed) =>
  getIndices(splitDataset({ train: createSentences(length), test: [] }, { seed }).validation);

test("uses a dataset's own validation split", () => {
  const splits = { train: createSentences(20), validation: createSentences(3), test: createSentences(5) };
  expect(splitDataset(splits, { seed: 1 })).toEqual(splits);
});

test('holds out a tenth of the sentences, loses none, keeps their order and does not modify its input', () => {
  const property = fc.property(fc.integer({ min: 2, max: 300 }), fc.nat(), (length, seed) => {
    const dataset = { train: createSentences(length), test: createSentences(2) };
    const { train, validation, test } = splitDataset(dataset, { seed });
    const sortNumbers = (list) => list.toSorted((a, b) => a - b);
    expect(validation).toHaveLength(Math.max(1, Math.round(length / 10)));
    expect(sortNumbers(getIndices([...train, ...validation]))).toEqual(getIndices(dataset.train));
    for (const split of [train, validation]) expect(getIndices(split)).toEqual(sortNumbers(getIndices(split)));
    expect(test).toEqual(createSentences(2));
    expect(dataset.train).toEqual(createSentences(length));
  });
  fc.assert(property, { seed: 1 });
});

test('the seed alone determines the split', () => {
  expect(getValidationIndices(100, 1)).toEqual(getValidationIndices(100, 1));
  expect(getValidationIndices(100, 1)).not.toEqual(getValidationIndices(100, 2));
});

test('every sentence is about as likely to be held out, over consecutive seeds', () => {
  const counts = Array(20).fill(0);
  for (let seed = 0; seed < 2000; seed++) for (const index of getValidationIndices(20, seed)) counts[index]++;
  // Binomial with mean 200 and standard deviation 13.4.
  for (const count of counts) expect(Math.abs(count - 200)).toBeLessThan(54);
});

test('rejects a training split too small to split', () => {
  expect(() => getValidationIndices(1, 1)).toThrow('at least 2 distinct training texts, got 1');
});

const createSentence = (text, ...labels) => ({ text, aspects: labels.map((polarity) => ({ polarity })) });
const countLabel = (split, label) =>
  split.filter(({ aspects }) => aspects.some(({ polarity }) => polarity === label)).length;

test('keeps all copies of a text in one split, regardless of letter case and whitespace', () => {
  const train = createSentences(30).flatMap(({ text }) =>
    [`Tea ${text}.`, `Tea ${text}.`, ` tea ${text} .`].map((copy) => createSentence(copy, 'positive')),
  );
  for (let seed = 0; seed < 20; seed++) {
    const { validation } = splitDataset({ train, test: [] }, { seed });
    expect(validation).toHaveLength(9);
    expect(new Set(validation.map(({ text }) => /\d+/.exec(text)[0])).size).toBe(3);
  }
});

test('is stratified by label, and a label with two texts is in both splits', () => {
  const textCounts = { positive: 190, negative: 20, neutral: 2, mixed: 1 };
  const train = Object.entries(textCounts).flatMap(([label, length]) =>
    createSentences(length).map(({ text }) => createSentence(label + text, label)),
  );
  for (let seed = 0; seed < 20; seed++) {
    const { validation } = splitDataset({ train, test: [] }, { seed });
    expect(Object.keys(textCounts).map((label) => countLabel(validation, label))).toEqual([19, 2, 1, 0]);
  }
});

test('with several labels per text, every label stays in training and is validated', () => {
  const labelSets = fc.array(fc.subarray(['a', 'b', 'c']), { minLength: 40, maxLength: 200 });
  const property = fc.property(labelSets, fc.nat(), (sets, seed) => {
    const train = sets.map((labels, index) => createSentence(String(index), ...labels));
    const splits = splitDataset({ train, test: [] }, { seed });
    for (const label of ['a', 'b', 'c']) {
      expect(countLabel(splits.train, label)).toBeGreaterThan(0.75 * countLabel(train, label));
      expect(countLabel(splits.validation, label)).toBeGreaterThan(0);
    }
  });
  fc.assert(property, { seed: 1 });
});
