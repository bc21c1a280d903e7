import { macroAuc, rocCurve } from '@aspectgraph/metrics';
import { COLORS } from '@aspectgraph/viz';
import { bisectRight, groups, range, sum } from 'd3-array';
import type { TopLevelSpec } from 'vega-lite';
import { z } from 'zod';
import { rowsSchema, trainedFields } from '../../config/schemas.ts';
import type { ChartTitle } from '../output/chart.ts';
import type { Output } from '../output/output.ts';
import type { RunRecord } from '../../runs/record.ts';
import { computeEstimate, formatEstimate, type Estimate } from '../shared/estimate.ts';
import { describeMeans, describePublished, describeRuns, createFigureTitle, getRunCounts } from '../shared/notes.ts';
import { getCells, type Results } from '../shared/results.ts';

const STEP_COUNT = 200;
const PANEL_SIZE = 240;
const LINE_HEIGHT = 16;

/** The macro one-vs-rest ROC curve and its area, for each row on each dataset. */
export const schema = z.strictObject({ kind: z.literal('roc'), ...trainedFields, rows: rowsSchema });

interface Curve {
  row: string;
  dataset: string;
  auc: Estimate;
  points: { falsePositiveRate: number; truePositiveRate: number }[];
}

export const requires = { input: 'runs' } as const;

/** Computes the curves from the test probabilities in the records. */
export function build({ title, published }: z.infer<typeof schema>, results: Results): Output {
  const cells = getCells(results).filter(({ records }) => records.length > 0);
  const cellsMissingClass = cells.filter(
    ({ records: [first] }) => new Set(getTestPredictions(first).gold).size < first.classes.length,
  );
  const curves = cells
    .filter((cell) => !cellsMissingClass.includes(cell))
    .map(({ row, column, records, published: publishedScores }): Curve => {
      const tests = records.map(getTestPredictions);
      const areas = tests.map(({ gold, scores }) => macroAuc(gold, scores));
      const auc = computeEstimate(areas, { published: publishedScores.auc, decimals: 3 });
      return { row: row.label, dataset: column.name, auc, points: computeMeanCurve(tests) };
    });
  const showRunCount = getRunCounts(results).length > 1;
  return {
    title,
    grid: [
      ['Row', 'Data', 'AUC'],
      ...curves.map((curve) => [curve.row, curve.dataset, formatEstimate(curve.auc, { showRunCount })]),
    ],
    textColumnCount: 2,
    notes: [
      'Each class against the rest on test, at the epoch that is best on validation. A curve is the mean true positive ' +
        `rate over the classes and the runs. AUC is the mean of the classes' areas: ${describeMeans(results)}.`,
      ...new Set(
        cellsMissingClass.map(({ column }) => `The test split of ${column.name} lacks a class, so it has no curve.`),
      ),
      ...describePublished(published, results),
      ...describeRuns(results),
    ],
    data: curves.flatMap(({ row, dataset, points, auc: { mean, std, runs, published: publishedAuc } }) =>
      points.map((point) => ({ row, dataset, ...point, auc: mean, aucStd: std, runs, publishedAuc })),
    ),
    chart: createChart(curves, createFigureTitle(title, results)),
  };
}

function getTestPredictions({ predictions }: RunRecord): { gold: number[]; scores: number[][] } {
  return { gold: predictions.map((line) => line[3]), scores: predictions.map((line) => line.slice(5)) };
}

function computeMeanCurve(tests: ReturnType<typeof getTestPredictions>[]): Curve['points'] {
  const curves = tests.flatMap(({ gold, scores }) =>
    scores[0].map((_, positive) => {
      const classScores = scores.map((line) => line[positive]);
      return rocCurve(gold, classScores, { positive });
    }),
  );
  const points = range(STEP_COUNT + 1).map((step) => {
    const rate = step / STEP_COUNT;
    const heights = curves.map(({ falsePositiveRates: xs, truePositiveRates: ys }) => {
      // Takes the top of a vertical step, or interpolates along a segment of tied scores.
      const index = bisectRight(xs, rate) - 1;
      return xs[index] === rate
        ? ys[index]
        : ys[index] + ((ys[index + 1] - ys[index]) * (rate - xs[index])) / (xs[index + 1] - xs[index]);
    });
    return { falsePositiveRate: rate, truePositiveRate: Number((sum(heights) / heights.length).toFixed(4)) };
  });
  return [{ falsePositiveRate: 0, truePositiveRate: 0 }, ...points];
}

function createChart(curves: Curve[], title: ChartTitle): TopLevelSpec {
  const rate = { type: 'quantitative' as const, scale: { domain: [0, 1] }, axis: { tickCount: 5 } };
  const x = { field: 'falsePositiveRate', title: 'False positive rate', ...rate } as const;
  const y = { field: 'truePositiveRate', title: 'True positive rate', ...rate } as const;
  const color = { field: 'row', type: 'nominal', sort: null } as const;
  const corner = { type: 'text', align: 'right', x: PANEL_SIZE - 8, fontSize: 12 } as const;
  const chance = [0, 1].map((end) => ({ falsePositiveRate: end, truePositiveRate: end }));
  return {
    title,
    hconcat: groups(curves, ({ dataset }) => dataset).map(([dataset, datasetCurves]) => {
      const captions = datasetCurves
        .flatMap(({ row, auc }) => [
          { row, isMeasured: true, text: `Our AUC: ${formatEstimate({ ...auc, published: undefined })}` },
          ...(auc.published ? [{ row, isMeasured: false, text: `Published AUC: ${auc.published}` }] : []),
        ])
        .map((caption, index, { length }) => ({ ...caption, y: PANEL_SIZE - LINE_HEIGHT * (length - index) }));
      const text = { text: { field: 'text' }, y: { field: 'y', type: 'quantitative', scale: null } } as const;
      return {
        title: { text: dataset, anchor: 'middle', fontSize: 13, offset: 6 },
        width: PANEL_SIZE,
        height: PANEL_SIZE,
        layer: [
          {
            data: { values: chance },
            mark: { type: 'line', color: '#bbbbbb', strokeDash: [4, 4] },
            encoding: { x, y },
          },
          {
            data: { values: datasetCurves.flatMap(({ row, points }) => points.map((point) => ({ row, ...point }))) },
            mark: 'line',
            encoding: { x, y, color, order: { field: 'truePositiveRate', type: 'quantitative' } },
          },
          {
            data: { values: captions.filter(({ isMeasured }) => isMeasured) },
            mark: corner,
            encoding: { ...text, color },
          },
          {
            data: { values: captions.filter(({ isMeasured }) => !isMeasured) },
            mark: { ...corner, color: COLORS.darkGray },
            encoding: text,
          },
        ],
      };
    }),
  };
}
