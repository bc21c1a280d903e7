import { getConfig, makeRecord, createResults } from '../../../test/support.ts';
import { buildArtifact } from '../build.ts';

const figure4 = getConfig('hyperabsa/figure4');
const createRun = (accuracy) =>
  makeRecord({ generalization: { train: { accuracy, loss: 0.25 }, test: { accuracy: 0.7, loss: 1 } } });

test('both gaps are positive for a model that overfits', () => {
  const { grid, data, chart } = buildArtifact(figure4, createResults(figure4, [[[createRun(0.9), createRun(1)]]]));
  expect(grid[1]).toEqual(['HyperABSA, 10%', '25.00 ± 7.07', '0.750 ± 0.000']);
  expect(data[0]).toMatchObject({ line: 'HyperABSA', trainShare: 0.1, gap: 'accuracy', runs: 2 });
  expect(chart.concat).toHaveLength(2);
});

test('records without training scores produce a note and no chart', () => {
  const { grid, chart, notes } = buildArtifact(figure4, createResults(figure4, [[[makeRecord()]]]));
  expect([grid[1][1], chart]).toEqual(['not recorded', undefined]);
  expect(notes.join()).toContain('no scores on its training data');
});
