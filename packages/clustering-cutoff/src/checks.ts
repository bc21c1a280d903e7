import { inspect } from 'node:util';

/** The maximum number of points. Time and memory grow at least quadratically with it. */
export const MAX_POINTS = 2_000;

/** Throws unless `value` is one of `choices`. */
export function checkChoice(name: string, value: string, choices: readonly string[]): void {
  if (!choices.includes(value)) {
    throw new RangeError(`${name} must be one of ${choices.join(', ')}, but is ${inspect(value)}`);
  }
}

/** Throws unless `rows` is an array of 1 to `MAX_POINTS` rows. */
export function checkRowCount(name: string, rows: readonly unknown[]): void {
  if (!Array.isArray(rows)) throw new TypeError(`${name} must be an array, but is ${inspect(rows)}`);
  if (rows.length === 0) throw new RangeError(`${name} is empty`);
  if (rows.length > MAX_POINTS) {
    throw new RangeError(`${name} has ${rows.length} rows, but clustering takes at most ${MAX_POINTS} points`);
  }
}
