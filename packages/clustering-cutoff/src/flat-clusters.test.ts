import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { toPartition } from '../test/reference.ts';
import { FLAT_METHODS, flatClusters } from './flat-clusters.ts';
import { pointsFromGram } from './gram.ts';
import { fitKMeans, computeNeighborhoodMeans } from './k-means.ts';
import { fitMixture } from './mixture.ts';
import { selectElbowFit } from './partition.ts';

const cases = JSON.parse(readFileSync(new URL('../fixtures/sklearn-clusters.json', import.meta.url), 'utf8'));
const computeDot = (a, b) => a.reduce((total, value, axis) => total + value * b[axis], 0);
const computeGram = (points) => points.map((a) => points.map((b) => computeDot(a, b)));
// On a small grid, so that repeated and dependent points are common.
const arbitraryPoints = fc.array(fc.array(fc.integer({ min: -2, max: 2 }), { minLength: 4, maxLength: 4 }), {
  minLength: 1,
  maxLength: 14,
});

describe.each(cases)("from the Gram matrix alone, scikit-learn's result on the vectors (%#)", (fixture) => {
  const points = pointsFromGram(computeGram(fixture.points));

  test('K-Means', () => {
    const { labels, cost } = fitKMeans(points, points.slice(0, fixture.k));
    expect(toPartition(labels)).toEqual(toPartition(fixture.kMeans.labels));
    expect(cost).toBeCloseTo(fixture.kMeans.cost, 6);
  });

  test('a spherical mixture', () => {
    const { labels, cost } = fitMixture(points, fixture.mixture.start, fixture.points[0].length);
    expect(toPartition(labels)).toEqual(toPartition(fixture.mixture.labels));
    expect(cost).toBeCloseTo(fixture.mixture.cost, 5);
  });

  test('DBSCAN, with each noise point alone', () => {
    const labels = flatClusters(points, { method: 'dbscan', radius: fixture.dbscan.radius, minPoints: 3 });
    expect(toPartition(labels)).toEqual(
      toPartition(fixture.dbscan.labels.map((label, i) => (label < 0 ? -1 - i : label))),
    );
  });
});

test.each(cases)("the neighborhoods are scikit-learn's (%#)", ({ points, neighborhoodSums }) => {
  const sums = computeNeighborhoodMeans(points, 3).map((point) => point.reduce((a, b) => a + b));
  expect(sums).toEqual(neighborhoodSums.map((sum) => expect.closeTo(sum, 9)));
});

test.each([
  [[100, 40, 10, 8, 6, 5], 2],
  [[4, 3, 2, 1], 0],
  [[7], 0],
])('the elbow of %j is at index %i', (costs, index) => {
  expect(selectElbowFit(costs.map((cost) => ({ cost }))).cost).toBe(costs[index]);
});

test.each(['kmeans', 'gmm', 'knn-kmeans'])('%s finds how many groups there are', (method) => {
  const groups = Array.from({ length: 30 }, (_, i) => i % 3);
  const points = groups.map((group, i) => [0, 1, 2].map((axis) => (axis === group) + Math.sin(i * i + axis) / 500));
  expect(flatClusters(points, { method })).toEqual(groups);
});

test('the points of a Gram matrix have its inner products', () => {
  fc.assert(
    fc.property(arbitraryPoints, (points) => {
      const gram = computeGram(points);
      const errors = computeGram(pointsFromGram(gram)).flatMap((row, i) => row.map((value, j) => value - gram[i][j]));
      expect(Math.max(...errors.map(Math.abs))).toBeLessThan(1e-4);
    }),
    { seed: 1 },
  );
});

test.each(FLAT_METHODS)('%s numbers its clusters without gaps, and the same seed reproduces them', (method) => {
  fc.assert(
    fc.property(arbitraryPoints, fc.nat(), (points, seed) => {
      const labels = flatClusters(points, { method, seed });
      expect(labels).toHaveLength(points.length);
      expect([...new Set(labels)]).toEqual([...new Set(labels)].map((_, index) => index));
      expect(flatClusters(points, { method, seed })).toEqual(labels);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test.each([
  [{ method: 'spectral' }, /method must be one of/],
  [{ method: 'kmeans', maxClusters: 0 }, /maxClusters must be a positive integer/],
  [{ method: 'dbscan', radius: NaN }, /radius must be/],
])('%j is rejected', (options, message) => {
  expect(() => flatClusters([[0], [1]], options)).toThrow(message);
});

test('a Gram matrix must be square', () => {
  expect(() => pointsFromGram([[1, 0]])).toThrow(/square/);
});
