import { getRateScale } from './schedule.ts';

const listRates = (stepCount, warmup) =>
  Array.from({ length: stepCount }, (_, step) => getRateScale(step, { stepCount, warmup }));

test('rises from zero to the peak, then decays toward zero', () => {
  expect(listRates(10, 0.2)).toEqual([0, 0.5, 1, 0.875, 0.75, 0.625, 0.5, 0.375, 0.25, 0.125]);
});

test('starts at the peak when the run is too short for a warm-up', () => {
  expect(listRates(4, 0.1)).toEqual([1, 0.75, 0.5, 0.25]);
});
