import { checkNumbers } from './checks.ts';

/** The arithmetic mean. Summing offsets from the first value makes the mean of equal values exact. */
export function mean(values: ArrayLike<number>): number {
  let offsets = 0;
  for (let i = 0; i < values.length; i++) offsets += values[i] - values[0];
  return values[0] + offsets / values.length;
}

/**
 * The mean and the sample standard deviation, which is undefined for one value.
 * With `population`, the deviation divides by n and not by n − 1.
 */
export function meanAndStd(
  values: ArrayLike<number>,
  { population = false }: { population?: boolean } = {},
): { mean: number; std: number | undefined } {
  checkNumbers('values', values);
  const average = mean(values);
  let sumOfSquares = 0;
  for (let i = 0; i < values.length; i++) sumOfSquares += (values[i] - average) ** 2;
  const degreesOfFreedom = population ? values.length : values.length - 1;
  return { mean: average, std: degreesOfFreedom > 0 ? Math.sqrt(sumOfSquares / degreesOfFreedom) : undefined };
}
