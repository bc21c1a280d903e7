import { flatGroup, groups } from 'd3-array';
import type { TopLevelSpec } from 'vega-lite';
import { z } from 'zod';
import { modelNameSchema, trainedFields, type Row } from '../../config/schemas.ts';
import type { ChartTitle } from '../output/chart.ts';
import type { Output } from '../output/output.ts';
import type { Scores } from '../../runs/record.ts';
import { describeSettings, filterSettings, settingValues } from '../../common/setting-values.ts';
import { checkSettings } from '../../config/settings.ts';
import { estimateScore, formatEstimate, type Estimate } from '../shared/estimate.ts';
import {
  describeMeans,
  describeRuns,
  describeSelection,
  formatSelectionTitle,
  createFigureTitle,
  getRunCounts,
} from '../shared/notes.ts';
import { getCells, type Results } from '../shared/results.ts';

const METRICS: Record<keyof Scores, { heading: string; name: string }> = {
  accuracy: { heading: 'Acc', name: 'accuracy' },
  macroF1: { heading: 'F1', name: 'macro F1' },
};

/**
 * Scores as one setting varies at a time. Each value is a row. The preset provides the settings that are not `fixed`.
 */
export const schema = z
  .strictObject({
    kind: z.literal('sweep'),
    ...trainedFields,
    model: modelNameSchema,
    metrics: z
      .array(z.enum(['accuracy', 'macroF1']))
      .min(1)
      .default(['accuracy']),
    fixed: settingValues.default({}),
    sweeps: z.record(z.string(), z.strictObject({ label: z.string(), values: z.array(z.number()).min(2) })),
  })
  .superRefine(({ model, fixed, sweeps }, context) => {
    checkSettings(model, fixed, context, ['fixed']);
    for (const [name, { values }] of Object.entries(sweeps)) {
      for (const value of values) checkSettings(model, { [name]: value }, context, ['sweeps']);
    }
  })
  .transform((config) => ({
    ...config,
    comparison: true,
    rows: Object.entries(config.sweeps).flatMap(([name, { values }]) =>
      values.map((value): Row => {
        const settings = { [name]: value };
        const id = `${name}-${value}`.toLowerCase();
        return {
          id,
          label: describeSettings(settings),
          model: config.model,
          settings: { ...config.fixed, ...settings },
          published: {},
        };
      }),
    ),
  }));
type Config = z.infer<typeof schema>;

interface Point extends Estimate {
  setting: string;
  value: number;
  dataset: string;
  metric: keyof Scores;
}

export const requires = { input: 'runs', selectableOnTest: true } as const;

/** Builds one panel per setting and metric, with one line per dataset. */
export function build({ title, sweeps, metrics, fixed }: Config, results: Results): Output {
  const { rows, columns, selectionSplit } = results;
  const cells = getCells(results);
  const points = cells.flatMap((cell) => {
    const [[setting, value]] = Object.entries(filterSettings(cell.row.settings, (name) => name in sweeps));
    const coordinates = { setting, value: Number(value), dataset: cell.column.name };
    return metrics.map((metric): Point => ({ ...coordinates, metric, ...estimateScore(cell, metric, selectionSplit) }));
  });
  const names = metrics.map((metric) => METRICS[metric].name).join(' and ');
  const showRunCount = getRunCounts(results).length > 1;
  return {
    title: formatSelectionTitle(title, results),
    grid: [
      ['Setting', ...columns.flatMap(({ name }) => metrics.map((metric) => `${name} ${METRICS[metric].heading}`))],
      ...rows.map((row) => [
        row.label,
        ...getCells({ rows: [row], columns }).flatMap((cell) =>
          metrics.map((metric) => formatEstimate(estimateScore(cell, metric, selectionSplit), { showRunCount })),
        ),
      ]),
    ],
    textColumnCount: 1,
    notes: [
      `${names[0].toUpperCase()}${names.slice(1)} on test, in percent, ${describeSelection(results)}: ${describeMeans(results)}.`,
      ...(points.some(({ std }) => std) ? ['A vertical line reaches one standard deviation each way.'] : []),
      ...describeConstantSettings(Object.keys(sweeps), results),
      ...(Object.keys(fixed).length > 0 ? [`Every run has ${describeSettings(fixed)}.`] : []),
      ...describeRuns(results),
    ],
    data: points.map(({ setting, value, dataset, metric, mean, std, runs }) => ({
      setting,
      value,
      dataset,
      ...(metrics.length > 1 && { metric }),
      mean,
      std,
      runs,
      ...(selectionSplit === 'test' && { selectedOn: selectionSplit }),
    })),
    chart: createChart(points, { sweeps, metrics }, createFigureTitle(formatSelectionTitle(title, results), results)),
  };
}

/** Describes the value of each swept setting while another one varies. */
function describeConstantSettings(names: string[], results: Results): string[] {
  const byDataset = groups(getCells(results), ({ column }) => column.name).map(([dataset, cells]) => {
    const constantSettings = names.flatMap((name) => {
      const record = cells.flatMap(({ row, records }) => (name in row.settings ? [] : records)).at(0);
      return record ? [[name, record.spec.settings[name]]] : [];
    });
    return { dataset, text: describeSettings(Object.fromEntries(constantSettings)) };
  });
  const settingGroups = groups(
    byDataset.filter(({ text }) => text),
    ({ text }) => text,
  );
  return settingGroups.map(([text, datasets]) => {
    const datasetClause = settingGroups.length > 1 ? `on ${datasets.map(({ dataset }) => dataset).join(', ')} ` : '';
    return `One setting changes at a time, and ${datasetClause}the others stay at ${text}.`;
  });
}

function createChart(
  points: Point[],
  { sweeps, metrics }: Pick<Config, 'sweeps' | 'metrics'>,
  title: ChartTitle,
): TopLevelSpec {
  const plottedPoints = points
    .filter(({ runs }) => runs > 0)
    .map(({ setting, value, dataset, metric, mean, std = '0' }) => {
      const score = Number(mean);
      return { setting, value, dataset, metric, score, low: score - Number(std), high: score + Number(std) };
    });
  const getAxisTitle = (metric: keyof Scores): string => `Test ${METRICS[metric].name} (%)`;
  const axis = { type: 'quantitative', scale: { zero: false, padding: 12 }, axis: { format: '.2~f' } } as const;
  return {
    title,
    columns: 2,
    spacing: 28,
    resolve: { scale: { y: metrics.length > 1 ? 'independent' : 'shared' }, axis: { y: 'independent' } },
    concat: flatGroup(
      plottedPoints,
      ({ setting }) => setting,
      ({ metric }) => metric,
    ).map(([setting, metric, values]) => ({
      data: { values },
      width: 280,
      height: 180,
      encoding: {
        x: {
          field: 'value',
          type: 'ordinal',
          title: sweeps[setting].label,
          scale: { domain: sweeps[setting].values },
          axis: { labelAngle: 0 },
        },
        color: { field: 'dataset', type: 'nominal', sort: null },
      },
      layer: [
        {
          mark: 'rule',
          encoding: { y: { field: 'low', title: getAxisTitle(metric), ...axis }, y2: { field: 'high' } },
        },
        {
          mark: { type: 'line', point: { size: 45 } },
          encoding: { y: { field: 'score', title: getAxisTitle(metric), ...axis } },
        },
      ],
    })),
  };
}
