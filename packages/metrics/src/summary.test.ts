import * as fc from 'fast-check';
import { matchApproximately, reference } from '../test/reference.ts';
import { meanAndStd } from './summary.ts';

test('agrees with NumPy', () => {
  const { values, mean, sample, population } = reference.summary;
  expect(meanAndStd(values)).toEqual(matchApproximately({ mean, std: sample }));
  expect(meanAndStd(values, { population: true })).toEqual(matchApproximately({ mean, std: population }));
});

test('one value has no sample deviation', () => {
  expect(meanAndStd([0.8])).toStrictEqual({ mean: 0.8, std: undefined });
});

test('equal values have exactly that mean and no deviation', () => {
  const property = fc.property(fc.double({ min: 0.001, max: 100, noNaN: true }), fc.nat(50), (value, more) => {
    expect(meanAndStd(new Array(2 + more).fill(value))).toEqual({ mean: value, std: 0 });
  });
  fc.assert(property, { seed: 1 });
});

test('rejects no values and NaN', () => {
  expect(() => meanAndStd([])).toThrow('values is empty');
  expect(() => meanAndStd([1, NaN])).toThrow('values[1] must be a finite number, but is NaN');
});
