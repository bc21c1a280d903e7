import { pairs, sum } from 'd3-array';
import * as fc from 'fast-check';
import { getConfig, makeHgnnRecord, createResults } from '../../../test/support.ts';
import { buildArtifact } from '../build.ts';

const figure4 = getConfig('hgnn/figure4');
const createRecord = (items) =>
  makeHgnnRecord({ predictions: items.map(([gold, ...scores]) => [0, 0, 1, gold, 0, ...scores]) });
const buildFigure = (...runs) => buildArtifact(figure4, createResults(figure4, [[runs.map(createRecord)]]));

const PERFECT = [0, 1, 2].map((gold) => [gold, ...[0, 1, 2].map((label) => Number(label === gold))]);
const TIED = [0, 1, 2].map((gold) => [gold, 0.3, 0.3, 0.3]);

test('the mean of a perfect run and a chance-level run lies halfway between their curves', () => {
  const { grid, data } = buildFigure(PERFECT, TIED);
  expect(grid[1].slice(1)).toEqual(['rest14', '0.750 ± 0.354 (0.95)']);
  expect(data[0]).toMatchObject({ falsePositiveRate: 0, truePositiveRate: 0 });
  for (const point of data.slice(1)) expect(point.truePositiveRate).toBeCloseTo((1 + point.falsePositiveRate) / 2, 4);
});

test('the area under the drawn curve is the AUC', () => {
  const score = fc.integer({ min: 0, max: 10 }).map((tenths) => tenths / 10);
  fc.assert(
    fc.property(fc.array(fc.tuple(score, score, score), { minLength: 3, maxLength: 40 }), (scores) => {
      const { data } = buildFigure(scores.map((line, index) => [index % 3, ...line]));
      const strips = pairs(
        data,
        (a, b) => (b.falsePositiveRate - a.falsePositiveRate) * (a.truePositiveRate + b.truePositiveRate),
      );
      expect(Math.abs(sum(strips) / 2 - Number(data[0].auc))).toBeLessThan(0.004);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a test split that lacks a class has no curve', () => {
  const { data, notes } = buildFigure(PERFECT.slice(1));
  expect(data).toEqual([]);
  expect(notes).toContain('The test split of rest14 lacks a class, so it has no curve.');
});
