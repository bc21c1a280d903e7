import { COLORS, getPaletteColor, layOutDendrogram } from '@aspectgraph/viz';
import { sort } from 'd3-array';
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

type Tree = NonNullable<ExampleHypergraph['tree']>;
type Segment = Record<'x' | 'x2' | 'y' | 'y2', number> & { color: string };

const LINE_HEIGHT = 14;

/** A sentence's dendrogram and its cut. */
export const schema = z.strictObject({ kind: z.literal('dendrogram'), ...singleExampleFields });

export const requires = { input: 'runs', recordField: 'hypergraphs' } as const;

/** Draws the tree with its leaves on the left, one color per hyperedge, and the cut as a dashed line. */
export function build(config: z.infer<typeof schema>, results: Results): Output {
  return buildExampleFigure(config, results, (hypergraph, title) => {
    const { tree } = hypergraph;
    if (!tree) return { data: createTokenRows(hypergraph), notes: ['Its clusterer builds no dendrogram.'] };
    const labels = hypergraph.tokens.filter((_, position) => hypergraph.hyperedges[position] >= 0);
    const hyperedges = hypergraph.hyperedges.filter((hyperedge) => hyperedge >= 0);
    return {
      chart: createChart(tree, { labels, hyperedges }, title),
      data: tree.merges.map(([first, second, height, size], step) => ({
        cluster: labels.length + step,
        first,
        second,
        firstToken: labels.at(first),
        secondToken: labels.at(second),
        height,
        size,
        threshold: tree.threshold,
      })),
      notes: [`The dashed line is the cut, at ${tree.threshold.toFixed(3)}, which the ${tree.rule} rule gave.`],
    };
  });
}

/** Returns the leaves from top to bottom, and the tree's line segments. `x` is a merge height and `y` is a row. */
function layOutSegments({ merges }: Tree, hyperedges: number[]): { leaves: number[]; segments: Segment[] } {
  const { leaves, branches } = layOutDendrogram(merges, hyperedges);
  // A singleton has no segment below the cut, so it takes no color.
  const coloredClusters = [...new Set(sort(branches, ({ row }) => row).flatMap(({ cluster }) => cluster ?? []))];
  const segments = branches.flatMap(({ height, cluster, children }) => {
    const color = cluster === undefined ? COLORS.darkGray : getPaletteColor(coloredClusters.indexOf(cluster));
    return [
      ...children.map((child) => ({ x: child.height, x2: height, y: child.row, y2: child.row, color })),
      { x: height, x2: height, y: children[0].row, y2: children[1].row, color },
    ];
  });
  return { leaves, segments };
}

function createChart(
  tree: Tree,
  { labels, hyperedges }: { labels: string[]; hyperedges: number[] },
  title: ChartTitle,
): TopLevelSpec {
  const { leaves, segments } = layOutSegments(tree, hyperedges);
  const x = { field: 'x', type: 'quantitative', title: 'Merge height', axis: { grid: false } } as const;
  const scale = { domain: [leaves.length, -1], nice: false };
  const y = { field: 'y', type: 'quantitative', axis: null, scale } as const;
  return {
    title,
    width: 480,
    height: LINE_HEIGHT * (leaves.length + 1),
    layer: [
      {
        data: { values: segments },
        mark: { type: 'rule', strokeWidth: 1.5, strokeCap: 'square' },
        encoding: {
          x,
          x2: { field: 'x2' },
          y,
          y2: { field: 'y2' },
          color: { field: 'color', type: 'nominal', scale: null },
        },
      },
      {
        data: { values: leaves.map((leaf, line) => ({ x: 0, y: line, token: labels[leaf] })) },
        mark: { type: 'text', align: 'right', dx: -5 },
        encoding: { x, y, text: { field: 'token' } },
      },
      { data: { values: [{ x: tree.threshold }] }, mark: { type: 'rule', strokeDash: [5, 4] }, encoding: { x } },
    ],
  };
}
