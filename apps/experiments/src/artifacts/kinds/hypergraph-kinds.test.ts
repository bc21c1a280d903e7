import { getConfig, makeRecord, createResults } from '../../../test/support.ts';
import { renderSvg } from '../output/chart.ts';
import { buildArtifact } from '../build.ts';

const tree = {
  merges: [
    [0, 2, 0.5, 2],
    [1, 3, 1.5, 3],
  ],
  threshold: 1,
  rule: 'elbow',
};
const hypergraph = { tokens: ['<s>', 'good', 'Ġ&', 'Ġsoup'], hyperedges: [-1, 0, 1, 0], tree };

function buildFromRecords(name, records) {
  const config = getConfig(`hyperabsa/${name}`);
  const runRecords = records.map(({ has: recorded = hypergraph, ...spec }) =>
    makeRecord({ spec, ...(recorded && { hypergraphs: { [config.examples[0].key]: recorded } }) }),
  );
  return buildArtifact(config, createResults(config, [[runRecords]]));
}

test("uses the lowest seed of the example's dataset, and adds the published count", () => {
  const { grid, notes } = buildFromRecords('table10', [{ dataset: 'rest14' }, { seed: 3 }, { seed: 2 }]);
  expect(grid[1].slice(2)).toEqual(['cord', '[good soup] [&]', 'lap14, seed 2', '2 (4)']);
  expect(grid[2].slice(3)).toEqual(['not recorded', '', '(6)']);
  expect(notes.join()).toContain('has no hypergraph');
});

test('a dendrogram has no crossing, and is gray above its cut', () => {
  const [segments, leaves] = buildFromRecords('figure3', [{}]).chart.layer.map(({ data }) => data.values);
  expect(leaves.map(({ token }) => token)).toEqual(['good', 'soup', '&']);
  const joins = segments.filter(({ x, x2 }) => x === x2).map(({ x, y, y2, color }) => [x, y, y2, color]);
  expect(joins).toEqual([
    [0.5, 0, 1, '#0072b2'],
    [1.5, 2, 0.5, '#555555'],
  ]);
});

test.each(['figure3', 'figure5'])(
  '%s draws only the nodes, and reports a record without a hypergraph',
  async (name) => {
    const svg = await renderSvg(buildFromRecords(name, [{}]).chart);
    expect(svg).toContain('>&amp;</text>');
    expect(svg).not.toContain('&lt;s&gt;</text>');
    const withoutHypergraph = buildFromRecords(name, [{ has: null }]);
    expect([withoutHypergraph.chart, withoutHypergraph.grid[1][0]]).toEqual([undefined, 'not recorded']);
  },
);

test('a non-hierarchical clusterer produces no dendrogram', () => {
  const { chart, notes } = buildFromRecords('figure3', [{ has: { ...hypergraph, tree: undefined } }]);
  expect([chart, notes[1]]).toEqual([undefined, 'Its clusterer builds no dendrogram.']);
});
