import { groups } from 'd3-array';
import type { TopLevelSpec } from 'vega-lite';
import { z } from 'zod';
import { rowsSchema, trainedFields, type Row } from '../../config/schemas.ts';
import type { ChartTitle } from '../output/chart.ts';
import type { Output } from '../output/output.ts';
import type { SplitMetrics } from '../../runs/record.ts';
import { runConfigSchema } from '../../runs/training/run-config.ts';
import { computeEstimate, formatEstimate, type Estimate } from '../shared/estimate.ts';
import { NOT_RECORDED } from '../shared/examples.ts';
import { describeMeans, describeRuns, createFigureTitle, getRunCounts } from '../shared/notes.ts';
import { getCells, type Cell, type Results } from '../shared/results.ts';

/** Each gap is positive if the model performs better on its training data. */
const GAPS = [
  {
    gap: 'accuracy',
    axis: 'Training − test accuracy (points)',
    decimals: 2,
    compute: (train: SplitMetrics, test: SplitMetrics): number => 100 * (train.accuracy - test.accuracy),
  },
  {
    gap: 'loss',
    axis: 'Test − training loss',
    decimals: 3,
    compute: (train: SplitMetrics, test: SplitMetrics): number => test.loss - train.loss,
  },
];

/**
 * The generalization gap of each of `lines`, by fraction of the training data. Each pair of a line and a fraction is a
 * row.
 */
export const schema = z
  .strictObject({
    kind: z.literal('gap'),
    ...trainedFields,
    lines: rowsSchema,
    shares: z.array(runConfigSchema.shape.trainShare).min(2),
  })
  .transform((config) => ({
    ...config,
    comparison: true,
    rows: config.lines.flatMap((line) =>
      config.shares.map((trainShare): Row => ({
        ...line,
        id: `${line.id}-${trainShare}`,
        label: `${line.label}${formatLabelSuffix(trainShare)}`,
        settings: { ...line.settings, trainShare },
      })),
    ),
  }));

interface Point extends Estimate {
  line: string;
  trainShare: number;
  dataset: string;
  gap: string;
}

export const requires = { input: 'runs', recordField: 'generalization' } as const;

/** Builds one panel per gap and dataset. */
export function build({ title }: z.infer<typeof schema>, results: Results): Output {
  const { rows, columns } = results;
  const cells = getCells(results);
  const points = cells.flatMap(computePoints);
  const plottedPoints = points.filter(({ runs }) => runs > 0);
  const showRunCount = getRunCounts(results).length > 1;
  const formatCell = (cell: Cell): string[] =>
    computePoints(cell).map((point) =>
      point.runs === 0 && cell.records.length > 0 ? NOT_RECORDED : formatEstimate(point, { showRunCount }),
    );
  const hasRunsWithoutScores = cells.some(({ records }) => records.some(({ generalization }) => !generalization));
  return {
    title,
    grid: [
      ['Row', ...columns.flatMap(({ name }) => GAPS.map(({ gap }) => `${name} ${gap} gap`))],
      ...rows.map((row) => [row.label, ...getCells({ rows: [row], columns }).flatMap(formatCell)]),
    ],
    textColumnCount: 1,
    notes: [
      'Training minus test accuracy, in points, and test minus training cross-entropy, at the epoch that is best on ' +
        `validation: ${describeMeans(results)}.`,
      'The training side is a sample of the examples that the run trained on, scored without dropout. The number of ' +
        'epochs is the same at every share, so a smaller share also takes fewer steps.',
      ...(plottedPoints.some(({ std }) => std) ? ['A vertical line reaches one standard deviation each way.'] : []),
      ...(hasRunsWithoutScores ? ['A run whose record has no scores on its training data is left out.'] : []),
      ...describeRuns(results),
    ],
    data: points.map(({ line, trainShare, dataset, gap, mean, std, runs }) => ({
      line,
      trainShare,
      dataset,
      gap,
      mean,
      std,
      runs,
    })),
    ...(plottedPoints.length > 0 && { chart: createChart(plottedPoints, createFigureTitle(title, results)) }),
  };
}

function formatLabelSuffix(trainShare: number): string {
  return `, ${Number((100 * trainShare).toPrecision(6))}%`;
}

function computePoints({ row, column, records }: Cell): Point[] {
  const trainShare = Number(row.settings.trainShare);
  const line = row.label.slice(0, -formatLabelSuffix(trainShare).length);
  const splitMetrics = records.flatMap(({ generalization }) => generalization ?? []);
  return GAPS.map(({ gap, decimals, compute }) => {
    const gaps = splitMetrics.map(({ train, test }) => compute(train, test));
    return { line, trainShare, dataset: column.name, gap, ...computeEstimate(gaps, { decimals }) };
  });
}

function createChart(points: Point[], title: ChartTitle): TopLevelSpec {
  const plottedPoints = points.map(({ mean, std = '0', line, trainShare, dataset, gap }) => {
    const value = Number(mean);
    return { line, trainShare, dataset, gap, value, low: value - Number(std), high: value + Number(std) };
  });
  return {
    title,
    columns: GAPS.length,
    spacing: 28,
    concat: groups(plottedPoints, ({ dataset }) => dataset).flatMap(([dataset, datasetPoints]) =>
      GAPS.map(({ gap, axis }) => {
        const y = { type: 'quantitative', title: axis } as const;
        return {
          data: { values: datasetPoints.filter((point) => point.gap === gap) },
          width: 280,
          height: 190,
          encoding: {
            x: {
              field: 'trainShare',
              type: 'quantitative',
              title: `Share of ${dataset}'s training sentences`,
              axis: { format: '%', tickCount: 5 },
            },
            color: { field: 'line', type: 'nominal', sort: null },
          },
          layer: [
            { mark: 'rule', encoding: { y: { field: 'low', ...y }, y2: { field: 'high' } } },
            { mark: { type: 'line', point: { size: 45 } }, encoding: { y: { field: 'value', ...y } } },
          ],
        };
      }),
    ),
  };
}
