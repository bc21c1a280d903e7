import { cutTree, linkage } from '@aspectgraph/clustering-cutoff';
import * as fc from 'fast-check';
import { layOutDendrogram } from './dendrogram.ts';

test('positions each merge midway between its children', () => {
  const merges = linkage([[0], [10], [1]], { method: 'single' });
  expect(layOutDendrogram(merges, [0, 1, 0])).toMatchObject({
    leaves: [0, 2, 1],
    branches: [
      { row: 0.5, height: 1, cluster: 0 },
      { row: 1.25, height: 9, cluster: undefined },
    ],
  });
});

test('keeps each cluster contiguous, and assigns a cluster to exactly the merges below the cut', () => {
  const points = fc.array(fc.tuple(fc.nat(20), fc.nat(20)), { minLength: 1, maxLength: 25 });
  fc.assert(
    fc.property(points, fc.nat(30), (points, threshold) => {
      const merges = linkage(points);
      const clusters = cutTree(merges, threshold);
      const { leaves, branches } = layOutDendrogram(merges, clusters);
      expect(leaves.toSorted((a, b) => a - b)).toEqual([...points.keys()]);
      const starts = leaves.filter((leaf, row) => clusters[leaf] !== clusters[leaves[row - 1]]);
      expect(starts).toHaveLength(new Set(clusters).size);
      for (const { height, cluster } of branches) expect(cluster !== undefined).toBe(height <= threshold);
    }),
    { seed: 1 },
  );
});
