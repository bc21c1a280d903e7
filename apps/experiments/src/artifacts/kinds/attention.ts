import { pluralize } from '@aspectgraph/messages';
import { COLORS } from '@aspectgraph/viz';
import { groups, sort, sum } from 'd3-array';
import type { TopLevelSpec } from 'vega-lite';
import { z } from 'zod';
import { rowsSchema, trainedFields } from '../../config/schemas.ts';
import type { ChartTitle } from '../output/chart.ts';
import type { Output } from '../output/output.ts';
import type { RunRecord } from '../../runs/record.ts';
import { isAdjacency } from '../shared/edge-types.ts';
import { describeRuns, createFigureTitle } from '../shared/notes.ts';
import { getCells, type Results } from '../shared/results.ts';

/** The dependency types with the highest mean attention in the last graph layer. */
export const schema = z.strictObject({
  kind: z.literal('attention'),
  ...trainedFields,
  rows: rowsSchema,
  top: z.int().positive(),
  /** A type with fewer messages is not ranked, because its mean would be dominated by noise. */
  minMessages: z.int().positive(),
});

interface TypeWeight {
  type: string;
  weight: number;
  /** The mean message count per run. */
  messages: number;
}

interface Panel {
  name: string;
  ranked: TypeWeight[];
}

export const requires = { input: 'runs' } as const;

/** Ranks the types by the attention in the records. */
export function build(config: z.infer<typeof schema>, results: Results): Output {
  const { title, top, minMessages } = config;
  const panels = getCells(results)
    .filter(({ records }) => records.length > 0)
    .map(({ row, column, records }) => {
      const types = computeTypeWeights(records);
      const dependencies = types.filter(({ type }) => !isAdjacency(type));
      const frequent = dependencies.filter(({ messages }) => messages >= minMessages);
      return {
        name: results.rows.length > 1 ? `${column.name}, ${row.label}` : column.name,
        source: { row: row.label, dataset: column.name, runs: records.length },
        ranked: frequent.slice(0, top),
        rareTypeCount: dependencies.length - frequent.length,
        adjacency: types.filter(({ type }) => isAdjacency(type)),
      };
    });
  return {
    title,
    grid: [
      ['Data', 'Type', 'Mean attention', 'Messages'],
      ...panels.flatMap(({ name, ranked }) =>
        ranked.map(({ type, weight, messages }) => [name, type, weight.toFixed(3), String(messages)]),
      ),
    ],
    textColumnCount: 2,
    notes: [
      "The mean weight of a type's messages to aspects in the last graph layer, on test, at the epoch that is best on " +
        "validation, over all runs. An aspect's weights sum to 1, so a type gains from aspects that have few edges.",
      ...panels.map(({ name, rareTypeCount, adjacency }) => {
        const unranked = [
          `${pluralize(rareTypeCount, 'type')} with fewer than ${pluralize(minMessages, 'message')}`,
          ...adjacency.map(
            ({ type, weight, messages }) => `${type} (${weight.toFixed(3)}, ${pluralize(messages, 'message')})`,
          ),
        ];
        return `Not ranked on ${name}: ${unranked.join('; ')}.`;
      }),
      ...describeRuns(results),
    ],
    data: panels.flatMap(({ source, ranked }) =>
      ranked.map((line, index) => ({ ...source, rank: index + 1, ...line })),
    ),
    chart: createChart(panels, createFigureTitle(title, results)),
  };
}

/** Returns each type's mean weight, in descending order. */
function computeTypeWeights(records: RunRecord[]): TypeWeight[] {
  const entries = records.flatMap(({ attention = [] }) => attention);
  const types = groups(entries, ({ type }) => type).map(([type, runs]) => {
    const messageCount = sum(runs, ({ messages }) => messages);
    const weight = sum(runs, ({ mean, messages }) => mean * messages) / messageCount;
    return { type, weight: Number(weight.toFixed(4)), messages: Math.round(messageCount / records.length) };
  });
  return sort(types, ({ weight }) => -weight);
}

function createChart(panels: Panel[], title: ChartTitle): TopLevelSpec {
  return {
    title,
    vconcat: panels.map(({ name, ranked }) => ({
      data: {
        values: ranked.map((bar) => ({
          ...bar,
          text: `${bar.weight.toFixed(3)} (${pluralize(bar.messages, 'message')})`,
        })),
      },
      width: 440,
      height: { step: 26 },
      encoding: {
        x: {
          field: 'weight',
          type: 'quantitative',
          title: `Mean attention in the last layer, on ${name}`,
          axis: { tickCount: 6, grid: false },
        },
        y: { field: 'type', type: 'nominal', sort: null, title: null, axis: { ticks: false, labelPadding: 6 } },
      },
      layer: [
        { mark: { type: 'bar', color: COLORS.blue, height: { band: 0.72 } } },
        { mark: { type: 'text', align: 'left', dx: 6, color: COLORS.darkGray }, encoding: { text: { field: 'text' } } },
      ],
    })),
  };
}
