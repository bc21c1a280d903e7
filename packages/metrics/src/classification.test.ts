import * as fc from 'fast-check';
import { matchApproximately, reference } from '../test/reference.ts';
import { accuracy, classScores, confusionMatrix, macroF1 } from './classification.ts';

test.each(reference.classification)('agrees with scikit-learn: $name', ({ gold, predicted, options, ...expected }) => {
  expect(accuracy(gold, predicted)).toEqual(matchApproximately(expected.accuracy));
  expect(macroF1(gold, predicted, options)).toEqual(matchApproximately(expected.macroF1));
  expect(classScores(gold, predicted, options)).toEqual(matchApproximately(expected.classScores));
  expect(confusionMatrix(gold, predicted, options)).toEqual(expected.confusion);
});

test('macro F1 lies in [0, 1], and survives swapping the lists and renaming the classes', () => {
  const pairs = fc.array(fc.tuple(fc.nat(4), fc.nat(4)), { minLength: 1 });
  const renameClasses = (labels) => labels.map((label) => `class ${9 - label}`);
  const property = fc.property(pairs, (items) => {
    const [gold, predicted] = [0, 1].map((side) => items.map((item) => item[side]));
    const score = macroF1(gold, predicted);
    expect(score).toBeGreaterThanOrEqual(0);
    expect(score).toBeLessThanOrEqual(1);
    expect(macroF1(renameClasses(predicted), renameClasses(gold))).toBeCloseTo(score, 12);
    expect(macroF1(gold, gold)).toBe(1);
  });
  fc.assert(property, { seed: 1 });
});

test('takes a million labels in typed arrays', () => {
  const gold = new Int32Array(1e6).map((_, i) => i % 2);
  const predicted = new Int32Array(1e6);
  expect(accuracy(gold, predicted)).toBe(0.5);
  expect(macroF1(gold, predicted)).toBeCloseTo(1 / 3, 12);
});

describe.each([accuracy, macroF1, classScores, confusionMatrix])('%p', (score) => {
  test.each([
    [[], [], 'gold is empty'],
    [[1], undefined, 'predicted must be an array, but is undefined'],
    ['ab', 'ab', 'gold must be an array'],
    [[1, 2], [1], 'gold and predicted differ in length: 2 and 1'],
    [[1, 2], [1, NaN], 'predicted[1] must be a string or a finite number, but is NaN'],
    [[null], [1], 'gold[0] must be a string or a finite number, but is null'],
    [[1], ['1'], "predicted[0] is the string '1', but other labels are numbers"],
  ])('rejects %p and %p', (gold, predicted, message) => {
    expect(() => score(gold, predicted)).toThrow(message);
  });
});

test('rejects classes that repeat, are of another type, or are too many for a matrix', () => {
  expect(() => macroF1([1], [1], { classes: [1, 1] })).toThrow('classes lists 1 twice');
  expect(() => macroF1([1], [1], { classes: ['1'] })).toThrow("classes[0] is the string '1'");
  const labels = Array.from({ length: 5001 }, (_, i) => i);
  expect(() => confusionMatrix(labels, labels)).toThrow('at most 5000 classes, but got 5001');
});
