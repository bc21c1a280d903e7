import { readFileSync } from 'node:fs';

/** scikit-learn's results, written by fixtures/sklearn_scores.py. */
export const reference = JSON.parse(
  readFileSync(new URL('../fixtures/sklearn-scores.json', import.meta.url), 'utf8'),
  (_, value) => (value === 'NaN' || value === 'Infinity' ? Number(value) : value),
);

/** A matcher for `expected` that lets each fraction in it differ by rounding. */
export function matchApproximately(expected) {
  if (Array.isArray(expected)) return expected.map(matchApproximately);
  if (typeof expected === 'object') {
    return Object.fromEntries(Object.entries(expected).map(([key, value]) => [key, matchApproximately(value)]));
  }
  return Number.isFinite(expected) ? expect.closeTo(expected, 10) : expected;
}
