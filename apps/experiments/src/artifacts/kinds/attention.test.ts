import { getConfig, makeHgnnRecord, createResults } from '../../../test/support.ts';
import { buildArtifact } from '../build.ts';

test('ranks types over all runs, excluding rare types and adjacency edges', () => {
  const figure5 = { ...getConfig('hgnn/figure5'), top: 2, minMessages: 20 };
  const createRun = (amod) => {
    const types = { 'AS.adj': [0.9, 99], amod, det: [0.1, 99], iobj: [1, 19], nsubj: [0.5, 20] };
    return makeHgnnRecord({
      attention: Object.entries(types).map(([type, [mean, messages]]) => ({ type, mean, messages })),
    });
  };
  const { grid, notes } = buildArtifact(
    figure5,
    createResults(figure5, [[[createRun([0.2, 30]), createRun([0.6, 10])]]]),
  );
  expect(grid.slice(1)).toEqual([
    ['rest14', 'nsubj', '0.500', '20'],
    ['rest14', 'amod', '0.300', '20'],
  ]);
  expect(notes).toContain('Not ranked on rest14: 1 type with fewer than 20 messages; AS.adj (0.900, 99 messages).');
});
