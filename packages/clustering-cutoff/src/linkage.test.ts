import * as fc from 'fast-check';
import { toPartition, reference } from '../test/reference.ts';
import { MAX_POINTS } from './checks.ts';
import { cutTree } from './cut-tree.ts';
import { METRICS } from './distances.ts';
import { linkage, LINKAGE_ALGORITHMS, linkageFromDistances } from './linkage.ts';
import { LINKAGE_METHODS } from './merges.ts';

const matchMerges = (merges) => merges.map(([c1, c2, height, size]) => [c1, c2, expect.closeTo(height, 10), size]);
const computeDistance = (p, q) => Math.hypot(...p.map((x, axis) => x - q[axis]));
const computeMean = (values) => values.reduce((a, b) => a + b) / values.length;

// Each linkage by its definition, with no update formula.
const listDistances = (a, b) => a.flatMap((p) => b.map((q) => computeDistance(p, q)));
const computeCentroid = (cluster) => cluster[0].map((_, axis) => computeMean(cluster.map((point) => point[axis])));
const definitions = {
  single: (a, b) => Math.min(...listDistances(a, b)),
  complete: (a, b) => Math.max(...listDistances(a, b)),
  average: (a, b) => computeMean(listDistances(a, b)),
  ward: (a, b) =>
    Math.sqrt((2 * a.length * b.length) / (a.length + b.length)) *
    computeDistance(computeCentroid(a), computeCentroid(b)),
};

describe.each(LINKAGE_ALGORITHMS)('%s', (algorithm) => {
  describe.each(reference.distinct)('$name', ({ points, trees }) => {
    test.each(trees)("$method, $metric gives SciPy's rows", ({ method, metric, merges }) => {
      expect(linkage(points, { method, metric, algorithm })).toEqual(matchMerges(merges));
    });

    test("a distance matrix gives SciPy's rows", () => {
      const distances = points.map((p) => points.map((q) => computeDistance(p, q)));
      for (const { method, merges } of trees.filter(({ metric }) => metric === 'euclidean')) {
        expect(linkageFromDistances(distances, { method, algorithm })).toEqual(matchMerges(merges));
      }
    });
  });

  describe.each(reference.tied)('$name', ({ points, trees }) => {
    test.each(trees)("$method gives SciPy's heights and partitions", ({ method, merges, cuts }) => {
      const actual = linkage(points, { method, algorithm });
      expect(actual.map((merge) => merge[2])).toEqual(matchMerges(merges).map((merge) => merge[2]));
      for (const { threshold, labels } of cuts)
        expect(toPartition(cutTree(actual, threshold))).toEqual(toPartition(labels));
    });
  });

  test.each(LINKAGE_METHODS)('among tied distances, every %s merge joins a closest pair', (method) => {
    const grid = fc.array(fc.tuple(fc.nat(3), fc.nat(3)), { minLength: 1, maxLength: 12 });
    const property = fc.property(grid, (points) => {
      const clusters = new Map(points.map((point, i) => [i, [point]]));
      linkage(points, { method, algorithm }).forEach(([c1, c2, height], t) => {
        const activeClusters = [...clusters.values()];
        const distances = activeClusters.flatMap((a, i) =>
          activeClusters.slice(0, i).map((b) => definitions[method](a, b)),
        );
        expect(height).toBeCloseTo(Math.min(...distances), 10);
        expect(height).toBeCloseTo(definitions[method](clusters.get(c1), clusters.get(c2)), 10);
        clusters.set(points.length + t, [...clusters.get(c1), ...clusters.get(c2)]);
        clusters.delete(c1);
        clusters.delete(c2);
      });
      expect(clusters.size).toBe(1);
    });
    fc.assert(property, { seed: 1 });
  });

  test.each(LINKAGE_METHODS)('rounding among equidistant points leaves a valid %s tree', (method) => {
    const points = Array.from({ length: 20 }, (_, i) => new Float32Array(20).fill(0.3, i, i + 1));
    expect(cutTree(linkage(points, { method, algorithm }), 1)).toEqual(new Array(20).fill(0));
  });

  test.each(METRICS)('one point has no merges, and identical points merge at exactly 0 (%s)', (metric) => {
    expect(linkage([[1, 2]], { metric, algorithm })).toEqual([]);
    expect(linkage(new Array(4).fill([0.1, 0.7, 0.3]), { metric, algorithm }).map((merge) => merge[2])).toEqual([
      0, 0, 0,
    ]);
  });
});

const createPoints = (count, seed) =>
  Array.from({ length: count }, (_, i) => [0, 1, 2].map((axis) => Math.sin(seed + (3 * i + axis) ** 2)));

test.each(LINKAGE_METHODS)('both algorithms give the same %s rows', (method) => {
  const property = fc.property(fc.integer({ min: 2, max: 60 }), fc.integer(), (count, seed) => {
    const [first, second] = LINKAGE_ALGORITHMS.map((algorithm) =>
      linkage(createPoints(count, seed), { method, algorithm }),
    );
    expect(first).toEqual(matchMerges(second));
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test.each([
  [128, 'ml-hclust', 'nn-chain'],
  [129, 'nn-chain', 'ml-hclust'],
])('%i points default to %s', (count, algorithm, otherAlgorithm) => {
  // The algorithms differ in rounding.
  const points = createPoints(count, 1);
  const merges = linkage(points);
  expect(merges).toEqual(linkage(points, { algorithm }));
  expect(merges).not.toEqual(linkage(points, { algorithm: otherAlgorithm }));
});

test('cosine distance ignores length, however small', () => {
  expect(
    linkage(
      [
        [1e-200, 0],
        [0, 1e90],
      ],
      { metric: 'cosine' },
    ),
  ).toEqual([[0, 1, 1, 2]]);
});

test('a matrix with rounding noise is read by its upper triangle, and not modified', () => {
  const distances = [
    [0.001, 1],
    [1.0001, 0],
  ];
  expect(linkageFromDistances(distances)).toEqual([[0, 1, 1, 2]]);
  expect(distances).toEqual([
    [0.001, 1],
    [1.0001, 0],
  ]);
});

test.each([
  ['points is empty', () => linkage([])],
  ['points must be an array', () => linkage(undefined)],
  ['points[0] must be an array', () => linkage([1, 2])],
  ['points[1][0] must be a finite number, but is NaN', () => linkage([[0], [NaN]])],
  ['points[0][0] must be a finite number, but is Infinity', () => linkage([[Infinity]])],
  ['points[0] and points[1] differ in length', () => linkage([[0], [1, 2]])],
  ['points[1] is a zero vector', () => linkage([[1], [0]], { metric: 'cosine' })],
  ["method must be one of ward, single, complete, average, but is 'ward2'", () => linkage([[0]], { method: 'ward2' })],
  ['metric must be one of euclidean, cosine', () => linkage([[0]], { metric: 'manhattan' })],
  ['algorithm must be one of ml-hclust, nn-chain', () => linkage([[0]], { algorithm: 'agnes' })],
  ['takes at most 2000 points', () => linkage(new Array(MAX_POINTS + 1).fill([0]))],
  ['distances is empty', () => linkageFromDistances([])],
  ['method must be one of', () => linkageFromDistances([[0]], { method: 'median' })],
  ['distances must be square', () => linkageFromDistances([[0, 1]])],
  ['distances[0][0] is on the diagonal', () => linkageFromDistances([[1]])],
  [
    'distances must be symmetric',
    () =>
      linkageFromDistances([
        [0, 1],
        [0, 0],
      ]),
  ],
  [
    'distances[1][0] must be a number from 0',
    () =>
      linkageFromDistances([
        [0, 1],
        [NaN, 0],
      ]),
  ],
  [
    'distances[0][1] must be a number from 0',
    () =>
      linkageFromDistances([
        [0, -1],
        [-1, 0],
      ]),
  ],
])('rejects: %s', (message, call) => {
  expect(call).toThrow(message);
});
