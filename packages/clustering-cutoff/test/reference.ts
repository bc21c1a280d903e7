import { readFileSync } from 'node:fs';

/** SciPy's results, written by fixtures/scipy_trees.py. */
export const reference = JSON.parse(readFileSync(new URL('../fixtures/scipy-trees.json', import.meta.url), 'utf8'));

/** Labels each cluster by its first point, so that partitions compare regardless of numbering. */
export const toPartition = (labels) => labels.map((label) => labels.indexOf(label));

/** A tree with the given heights, in which each merge adds the next point. */
export const createChainTree = (heights) =>
  heights.map((height, t) => [t + 1, t === 0 ? 0 : heights.length + t, height, t + 2]);
