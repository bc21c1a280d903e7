import * as fc from 'fast-check';
import { createChainTree, toPartition, reference } from '../test/reference.ts';
import { cutTree } from './cut-tree.ts';
import { adaptiveCutoff, CUTOFF_VARIANTS } from './cutoff.ts';
import { linkage, LINKAGE_ALGORITHMS } from './linkage.ts';

test.each(
  reference.sentences.flatMap((sentence) => LINKAGE_ALGORITHMS.map((algorithm) => ({ ...sentence, algorithm }))),
)('$algorithm agrees with NumPy and SciPy from $points.length points to clusters', ({ points, cuts, algorithm }) => {
  const merges = linkage(points, { algorithm });
  for (const { options, threshold, rule, labels } of cuts) {
    const cutoff = adaptiveCutoff(merges, options);
    expect(cutoff).toEqual({ threshold: expect.closeTo(threshold, 10), rule });
    expect(toPartition(cutTree(merges, cutoff.threshold))).toEqual(toPartition(labels));
  }
  expect(adaptiveCutoff(merges)).toEqual(adaptiveCutoff(merges, { rho: 0.3, lambda: 0.75, variant: 'minimum' }));
});

test.each([
  ['the elbow is the first of its three heights', [1, 2, 3, 9], 2, 'elbow'],
  ['the first of equal accelerations wins', [1, 2, 4, 7, 11], 1, 'elbow'],
  ['the largest acceleration may be negative', [0, 8, 12, 14], 8, 'elbow'],
  ['three heights have no elbow', [1, 1, 4], 2 + Math.SQRT2, 'fallback'],
  ['a straight line has no elbow', [1, 3, 5, 7], 4 + Math.sqrt(5), 'fallback'],
  ['an acceleration below ε is not an elbow', [1, 1, 1, 1 + 5e-7], 1, 'fallback'],
  ['an acceleration above ε is an elbow', [1, 1, 1, 1 + 2e-6], 1, 'elbow'],
])('%s', (_, heights, threshold, rule) => {
  for (const variant of ['minimum', 'elbow']) {
    const cutoff = adaptiveCutoff(createChainTree(heights), { rho: 1, lambda: 1, variant });
    expect(cutoff).toEqual({ threshold: expect.closeTo(threshold, 5), rule });
  }
});

test('the minimum takes the fallback where that lies below the elbow', () => {
  const merges = createChainTree([0, 4, 8, 10, 10, 11]);
  expect(adaptiveCutoff(merges, { rho: 1, lambda: 0.1, variant: 'elbow' })).toEqual({ threshold: 10, rule: 'elbow' });
  expect(adaptiveCutoff(merges, { rho: 1, lambda: 0.1 })).toEqual({
    threshold: expect.closeTo((43 + 0.1 * Math.sqrt(557)) / 6, 10),
    rule: 'fallback',
  });
});

test('the window is floored in floating point, where 0.58 × 50 is below 29', () => {
  const heights = new Array(50).fill(0).fill(1, -28);
  expect(adaptiveCutoff(createChainTree(heights), { rho: 0.58 })).toEqual({ threshold: 1, rule: 'fallback' });
});

test('equal heights are all kept', () => {
  const property = fc.property(
    fc.integer({ min: 1, max: 999 }),
    fc.integer({ min: 1, max: 60 }),
    (thousandths, count) => {
      const merges = createChainTree(new Array(count).fill(thousandths / 1000));
      expect(adaptiveCutoff(merges, { rho: 1, lambda: 0.01 }).threshold).toBe(thousandths / 1000);
    },
  );
  fc.assert(property, { seed: 1 });
});

test.each(CUTOFF_VARIANTS)('one, two or identical points make one cluster (%s)', (variant) => {
  for (const points of [[[1]], [[1], [5]], new Array(20).fill([0.1])]) {
    const merges = linkage(points);
    expect(cutTree(merges, adaptiveCutoff(merges, { variant }).threshold)).toEqual(points.map(() => 0));
  }
});

test.each([
  ...[0, -0.1, 1.01, NaN, '0.3', null].map((rho) => [{ rho }, 'rho must be a number above 0 and at most 1']),
  ...[0, -1, Infinity, NaN].map((lambda) => [{ lambda }, 'lambda must be a finite number above 0']),
  [{ variant: 'min' }, "variant must be one of minimum, elbow, fallback, but is 'min'"],
])('rejects %p', (options, message) => {
  expect(() => adaptiveCutoff([], options)).toThrow(message);
});

test('rejects malformed merges', () => {
  expect(() => adaptiveCutoff(createChainTree([1, NaN]))).toThrow('merges[1] must be four finite numbers');
});
