import * as fc from 'fast-check';
import { matchApproximately, reference } from '../test/reference.ts';
import { daviesBouldin, silhouette } from './cluster-quality.ts';

test.each(reference.clusters)('agrees with scikit-learn: $name', ({ points, labels, ...expected }) => {
  expect(silhouette(points, labels)).toEqual(matchApproximately(expected.silhouette));
  expect(daviesBouldin(points, labels)).toEqual(matchApproximately(expected.daviesBouldin));
});

describe.each([silhouette, daviesBouldin])('%p', (score) => {
  test('is unchanged by translating, scaling and reordering the points', () => {
    const arbitraryPoints = fc.array(fc.tuple(fc.nat(20), fc.nat(20)), { minLength: 4, maxLength: 20 });
    const property = fc.property(arbitraryPoints, (points) => {
      const labels = points.map((_, i) => i % 3);
      const moved = points.map((point) => Float32Array.from(point, (x) => 4 * x - 7));
      expect(score(moved.toReversed(), labels.toReversed())).toBeCloseTo(score(points, labels), 8);
    });
    fc.assert(property, { seed: 1 });
  });

  test.each([
    [[], [], 'points is empty'],
    [[[0], [1], [2]], [0, 1], 'points and labels differ in length: 3 and 2'],
    [[[0], [NaN], [2]], [0, 0, 1], 'points[1][0] must be a finite number, but is NaN'],
    [[[0], [1e200], [2]], [0, 0, 1], 'points[1][0] is 1e+200, beyond the limit'],
    [[[0], [1, 1], [2]], [0, 0, 1], 'points[0] and points[1] differ in length: 1 and 2'],
    [[[0], [1], [2]], [0, NaN, 1], 'labels[1] must be a string or a finite number'],
    [[[0], [1], [2]], [0, 0, 0], 'but have 1 for 3'],
    [[[0], [1], [2]], [0, 1, 2], 'but have 3 for 3'],
  ])('rejects %j labeled %j', (points, labels, message) => {
    expect(() => score(points, labels)).toThrow(message);
  });

  test('rejects more pairs than it can compare', () => {
    const points = Array.from({ length: 50_002 }, (_, i) => [i]);
    const labels = points.map(([i]) => Math.max(i, 1));
    expect(() => score(points, labels)).toThrow('takes at most 50000');
  });
});
