import type * as tf from '@tensorflow/tfjs-core';

/** A tensor, a number, or arrays of numbers at any depth. */
export type Values = tf.Tensor | number | ArrayLike<number> | readonly Values[];

function flatten(values: Values): number[] {
  if (typeof values === 'number') return [values];
  return 'dataSync' in values ? [...values.dataSync()] : Array.from(values as ArrayLike<Values>).flatMap(flatten);
}

/**
 * Returns the largest difference, relative to the largest expected magnitude or to 1 if that is smaller.
 * Throws if it exceeds `tolerance` or is NaN.
 */
export function assertClose(actual: Values, expected: Values, tolerance: number): number {
  const [actualValues, expectedValues] = [flatten(actual), flatten(expected)];
  if (actualValues.length !== expectedValues.length) {
    throw new Error(`Expected ${expectedValues.length} values, but got ${actualValues.length}.`);
  }
  const scale = expectedValues.reduce((max, value) => Math.max(max, Math.abs(value)), 1);
  const errors = actualValues.map((value, index) => Math.abs(value - expectedValues[index]) / scale);
  const maxError = errors.reduce((max, error) => Math.max(max, error), 0);
  if (maxError <= tolerance) return maxError;
  const index = errors.findIndex((error) => Object.is(error, maxError));
  throw new Error(
    `Value ${index} is ${actualValues[index]}, but ${expectedValues[index]} was expected ` +
      `(relative error ${maxError.toPrecision(2)}, tolerance ${tolerance}).`,
  );
}
