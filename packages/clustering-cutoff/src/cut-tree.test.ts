import * as fc from 'fast-check';
import { createChainTree } from '../test/reference.ts';
import { cutTree } from './cut-tree.ts';
import { linkage } from './linkage.ts';

test.each([
  [-1, [0, 1, 2, 3]],
  [1, [0, 1, 2, 1]],
  [2 - 1e-15, [0, 1, 2, 1]],
  [2, [0, 1, 0, 1]],
  [Infinity, [0, 0, 0, 0]],
])('keeps the merges up to and including %p', (threshold, labels) => {
  expect(
    cutTree(
      [
        [1, 3, 1, 2],
        [0, 2, 2, 2],
        [4, 5, 3, 4],
      ],
      threshold,
    ),
  ).toEqual(labels);
});

test('no merges means one point', () => {
  expect(cutTree([], 0)).toEqual([0]);
});

test('each merge above the threshold adds a cluster, numbered by first appearance', () => {
  const arbitraryPoints = fc.array(fc.tuple(fc.nat(9), fc.nat(9)), { minLength: 1, maxLength: 20 });
  const property = fc.property(arbitraryPoints, fc.nat(10), (points, threshold) => {
    const merges = linkage(points);
    const excludedMerges = merges.filter(([, , height]) => height > threshold);
    expect([...new Set(cutTree(merges, threshold))]).toEqual([0, ...excludedMerges.map((_, i) => i + 1)]);
  });
  fc.assert(property, { seed: 1 });
});

test('cuts a tree deeper than the call stack', () => {
  expect(new Set(cutTree(createChainTree(new Array(100_000).fill(1)), 1)).size).toBe(1);
});

test.each([
  [null, 'merges must be an array'],
  [[[0, 1, 1]], 'merges[0] must be four finite numbers'],
  [[[0, 1, Infinity, 2]], 'merges[0] must be four finite numbers'],
  [[[0, 1, -1, 2]], 'merges[0] has height -1, below 0'],
  [createChainTree([2, 1]), 'merges[1] has height 1, below 2'],
  [[[0, 2, 1, 2]], 'merges[0] joins cluster 2, which does not exist'],
  [[[0, 0.5, 1, 2]], 'merges[0] joins cluster 0.5, which does not exist'],
  [[[0, 0, 1, 2]], 'merges[0] joins cluster 0, which is already merged'],
  [[[0, 1, 1, 3]], 'merges[0] has size 3, but joins 2 points'],
])('rejects the merges %j', (merges, message) => {
  expect(() => cutTree(merges, 1)).toThrow(message);
});

test.each([NaN, undefined, { threshold: 1 }])('rejects the threshold %p', (threshold) => {
  expect(() => cutTree([], threshold)).toThrow('threshold must be a number');
});
