import { PALETTE } from '@aspectgraph/viz';
import type { TopLevelSpec } from 'vega-lite';
import { z } from 'zod';
import type { ChartTitle } from '../output/chart.ts';
import type { Output } from '../output/output.ts';
import {
  buildExampleFigure,
  createTokenRows,
  singleExampleFields,
  type ExampleHypergraph,
} from '../shared/examples.ts';
import type { Results } from '../shared/results.ts';

/** A sentence's hypergraph. */
export const schema = z.strictObject({ kind: z.literal('hypergraph'), ...singleExampleFields });

export const requires = { input: 'runs', recordField: 'hypergraphs' } as const;

/** Draws the tokens from left to right, with a band through the nodes of each hyperedge. */
export function build(config: z.infer<typeof schema>, results: Results): Output {
  return buildExampleFigure(config, results, (hypergraph, title) => ({
    chart: createChart(hypergraph, title),
    data: createTokenRows(hypergraph),
    notes: ['Each band is a hyperedge, and its dots are the tokens in it.'],
  }));
}

function createChart({ tokens, hyperedges }: ExampleHypergraph, title: ChartTitle): TopLevelSpec {
  const values = tokens.flatMap((token, position) =>
    hyperedges[position] < 0 ? [] : [{ node: `${position} ${token}`, hyperedge: hyperedges[position] + 1 }],
  );
  return {
    title,
    data: { values },
    width: { step: 20 },
    height: { step: 26 },
    encoding: {
      x: {
        field: 'node',
        type: 'ordinal',
        title: null,
        scale: { domain: values.map(({ node }) => node) },
        // The position prefix distinguishes repeated tokens, and is not displayed.
        axis: { labelExpr: "slice(datum.value, indexof(datum.value, ' ') + 1)", labelAngle: -55, grid: true },
      },
      y: { field: 'hyperedge', type: 'ordinal', title: 'Hyperedge' },
      color: { field: 'hyperedge', type: 'nominal', scale: { range: PALETTE }, legend: null },
    },
    layer: [
      { mark: { type: 'line', strokeWidth: 18, strokeCap: 'round', opacity: 0.18 } },
      { mark: { type: 'circle', size: 90, opacity: 1 } },
    ],
  };
}
