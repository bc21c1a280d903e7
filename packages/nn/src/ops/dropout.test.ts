import * as tf from '@tensorflow/tfjs-core';
import '../../test/cpu-backend.ts';
import { DropoutMasks } from './dropout.ts';
import { createRandom } from '../core/random.ts';

const sampleMasks = (seed, size, count, rate = 0.2) => {
  const masks = new DropoutMasks(createRandom(seed, 'dropout'));
  const samples = Array.from({ length: count }, () => masks.dropout(tf.ones([size]), rate).arraySync());
  masks.dispose();
  return samples;
};
const computeFraction = (values, predicate) => values.filter(predicate).length / values.length;

test('drops the fraction `rate` and preserves the mean', () => {
  const [mask] = sampleMasks(1, 100_000, 1);
  expect(new Set(mask)).toEqual(new Set([0, 1.25]));
  expect(computeFraction(mask, (value) => value === 0)).toBeCloseTo(0.2, 2);
});

test('successive masks are independent', () => {
  const [first, second] = sampleMasks(2, 100_000, 2);
  expect(computeFraction(first, (value, i) => value === 0 && second[i] === 0)).toBeCloseTo(0.04, 2);
});

test('each position is dropped at the given rate over many masks', () => {
  const masks = sampleMasks(3, 8, 4000);
  for (let i = 0; i < 8; i++) expect(computeFraction(masks, (mask) => mask[i] === 0)).toBeCloseTo(0.2, 1);
});

test('the seed determines the masks', () => {
  expect(sampleMasks(4, 64, 2)).toEqual(sampleMasks(4, 64, 2));
  expect(sampleMasks(4, 64, 2)).not.toEqual(sampleMasks(5, 64, 2));
});

test('a tensor larger than the pool gets a larger pool', () => {
  const masks = new DropoutMasks(createRandom(1, 'dropout'));
  masks.dropout(tf.ones([4]), 0.5);
  expect(tf.mean(masks.dropout(tf.ones([2 ** 20 + 1]), 0.5)).arraySync()).toBeCloseTo(1, 1);
});

test.each([1, -0.1, NaN])('rejects a rate of %p', (rate) => {
  expect(() => sampleMasks(1, 4, 1, rate)).toThrow(/dropout rate must be in \[0, 1\)/);
});
