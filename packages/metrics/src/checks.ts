import { inspect } from 'node:util';

/** A class or a cluster. The labels of one call are all numbers or all strings. */
export type Label = number | string;

/** Points with the same number of coordinates. A point may be an array or a typed array. */
export type Points = readonly ArrayLike<number>[];

// Squared distances must stay finite.
const MAX_COORDINATE = 1e100;

/** Throws unless the argument is an array or a typed array with at least one item. */
export function checkList(name: string, list: ArrayLike<unknown>): void {
  if (!Array.isArray(list) && !(ArrayBuffer.isView(list) && 'length' in list)) {
    throw new TypeError(`${name} must be an array, but is ${inspect(list)}`);
  }
  if (list.length === 0) throw new RangeError(`${name} is empty`);
}

/** Throws unless the lists have the same length. */
export function checkSameLength(
  name: string,
  list: ArrayLike<unknown>,
  otherName: string,
  other: ArrayLike<unknown>,
): void {
  if (list.length !== other.length) {
    throw new RangeError(`${name} and ${otherName} differ in length: ${list.length} and ${other.length}`);
  }
}

/** Throws unless the argument is a list of finite numbers. */
export function checkNumbers(name: string, values: ArrayLike<number>): void {
  checkList(name, values);
  for (let i = 0; i < values.length; i++) {
    if (!Number.isFinite(values[i])) {
      throw new RangeError(`${name}[${i}] must be a finite number, but is ${inspect(values[i])}`);
    }
  }
}

/** Throws unless `rows` are equally long lists of finite numbers. */
export function checkRows(name: string, rows: Points): void {
  checkList(name, rows);
  for (let i = 0; i < rows.length; i++) {
    checkNumbers(`${name}[${i}]`, rows[i]);
    checkSameLength(`${name}[0]`, rows[0], `${name}[${i}]`, rows[i]);
  }
}

/** Throws if points are missing, ragged, not finite, or too large to measure distances between. */
export function checkPoints(points: Points): void {
  checkRows('points', points);
  points.forEach((point, i) => {
    for (let j = 0; j < point.length; j++) {
      if (Math.abs(point[j]) > MAX_COORDINATE) {
        throw new RangeError(`points[${i}][${j}] is ${point[j]}, beyond the limit of ±${MAX_COORDINATE}`);
      }
    }
  });
}

/** Throws unless all labels have the type of `referenceLabel`: 1 and '1' would silently count as different classes. */
export function checkLabels(name: string, labels: ArrayLike<Label>, referenceLabel?: Label): void {
  checkList(name, labels);
  const type = typeof (referenceLabel ?? labels[0]);
  for (let i = 0; i < labels.length; i++) {
    const label = labels[i];
    if (typeof label !== 'string' && !Number.isFinite(label)) {
      throw new TypeError(`${name}[${i}] must be a string or a finite number, but is ${inspect(label)}`);
    }
    if (typeof label !== type) {
      throw new TypeError(`${name}[${i}] is the ${typeof label} ${inspect(label)}, but other labels are ${type}s`);
    }
  }
}
