import * as fc from 'fast-check';
import { matchApproximately, reference } from '../test/reference.ts';
import { macroAuc, rocCurve } from './roc.ts';

test.each(reference.roc)('agrees with scikit-learn: $name', ({ gold, scores, classes, ...expected }) => {
  const getColumn = (j) => scores.map((row) => row[j]);
  expect(classes.map((positive, j) => rocCurve(gold, getColumn(j), { positive }))).toEqual(
    matchApproximately(expected.curves),
  );
  expect(macroAuc(gold, scores, { classes })).toEqual(matchApproximately(expected.macroAuc));
});

test('columns follow classes, or else the sorted labels', () => {
  const scores = [
    [0.1, 0.9],
    [0.8, 0.2],
  ];
  expect(macroAuc(['b', 'a'], scores)).toBe(1);
  expect(macroAuc(['b', 'a'], scores, { classes: ['b', 'a'] })).toBe(0);
});

test('the area is the chance that a positive outscores a negative, with ties as half', () => {
  const scores = fc.array(fc.integer({ min: -3, max: 3 }), { minLength: 1 });
  const property = fc.property(scores, scores, (positives, negatives) => {
    const wins = positives.flatMap((p) => negatives.map((n) => (Math.sign(p - n) + 1) / 2));
    const gold = [...positives.map(() => 1), ...negatives.map(() => 0)];
    const { auc } = rocCurve(gold, [...positives, ...negatives], { positive: 1 });
    expect(auc).toBeCloseTo(wins.reduce((a, b) => a + b) / wins.length, 12);
  });
  fc.assert(property, { seed: 1 });
});

test('takes a million scores', () => {
  const scores = new Float64Array(1e6).map((_, i) => i);
  const gold = scores.map((score) => score % 2);
  expect(rocCurve(gold, scores, { positive: 1 }).auc).toBeCloseTo(0.500001, 12);
});

test.each([
  ['gold is empty', () => rocCurve([], [], { positive: 1 })],
  ['scores[1] must be a finite number, but is NaN', () => rocCurve([0, 1], [0, NaN], { positive: 1 })],
  ['gold and scores differ in length: 2 and 1', () => rocCurve([0, 1], [0], { positive: 1 })],
  ['positive must be a number', () => rocCurve([0, 1], [0, 1], { positive: '1' })],
  ['scores[0] must be an array', () => macroAuc([0, 1], [0.2, 0.8])],
  ['scores[0] and scores[1] differ in length', () => macroAuc([0, 1], [[1, 0], [1]])],
  ['scores has 2 columns for 1 classes', () => macroAuc([0], [[1, 0]])],
  ['gold[0] is 2, which is not in classes', () => macroAuc([2], [[1, 0]], { classes: [0, 1] })],
])('rejects: %s', (message, call) => {
  expect(call).toThrow(message);
});
