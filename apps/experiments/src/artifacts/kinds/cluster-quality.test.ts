import { getConfig, makeRecord, createResults } from '../../../test/support.ts';
import { buildArtifact } from '../build.ts';

const table7 = getConfig('hyperabsa/table7');

test('summarizes the epochs that have scores, and marks a record without scores', () => {
  const clusterQuality = [
    { inputs: 9, silhouette: 0.1, daviesBouldin: 2 },
    { inputs: 0 },
    { inputs: 9, silhouette: 0.3, daviesBouldin: 1 },
  ];
  const { grid } = buildArtifact(table7, createResults(table7, [[[makeRecord({ clusterQuality })]], [[makeRecord()]]]));
  expect(grid[1].slice(2).join()).toBe('0.10 (-0.24),0.20 (-0.23),0.30 (-0.22),1.00 (1.51),1.50 (1.59),2.00 (1.64)');
  expect([grid[2][2], grid[3][2]]).toEqual(['not recorded (0.31)', 'no run (0.36)']);
});
