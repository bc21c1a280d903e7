import { max, mean, min } from 'd3-array';
import { z } from 'zod';
import { rowsSchema, trainedFields } from '../../config/schemas.ts';
import type { Output } from '../output/output.ts';
import { getProvenance } from '../output/provenance.ts';
import { computeEstimate, formatEstimate, getRankingValue, type Estimate } from '../shared/estimate.ts';
import { NOT_RECORDED } from '../shared/examples.ts';
import { describeMeans, describeRuns, describeSource } from '../shared/notes.ts';
import { getCells, type Cell, type Results } from '../shared/results.ts';

const SCORES = [
  ['silhouette', 'Silhouette'],
  ['daviesBouldin', 'Davies-Bouldin'],
] as const;
const SUMMARIES = [
  ['min', min],
  ['mean', mean],
  ['max', max],
] as const;

const rangeSchema = z.strictObject({ min: z.number(), mean: z.number(), max: z.number() });

/** The silhouette and the Davies-Bouldin index of each row's hyperedges, over the epochs. */
export const schema = z
  .strictObject({
    kind: z.literal('cluster-quality'),
    ...trainedFields,
    rows: rowsSchema,
    /** By row id. The paper does not name their dataset. */
    publishedQuality: z
      .record(z.string(), z.strictObject({ silhouette: rangeSchema, daviesBouldin: rangeSchema }))
      .default({}),
  })
  .refine((config) => Object.keys(config.publishedQuality).every((id) => config.rows.some((row) => row.id === id)), {
    path: ['publishedQuality'],
    error: 'each key must be the id of a row',
  })
  .transform((config) => ({ ...config, comparison: true }));
type Config = z.infer<typeof schema>;

export const requires = { input: 'runs', recordField: 'clusterQuality' } as const;

/** Builds one line per row and dataset. */
export function build({ title, published, publishedQuality }: Config, results: Results): Output {
  const lines = getCells(results).map((cell) => ({
    cell,
    measures: computeEstimates(cell, cell.column.official ? publishedQuality[cell.row.id] : undefined),
  }));
  const formatEstimateCell = (measure: Estimate, { records }: Cell): string =>
    formatEstimate({ ...measure, mean: measure.mean ?? (records.length > 0 ? NOT_RECORDED : undefined) });
  const hasRunsWithoutScores = lines.some(({ cell, measures }) =>
    measures.some(({ runs }) => runs < cell.records.length),
  );
  return {
    title,
    grid: [
      ['Row', 'Data', ...SCORES.flatMap(([, heading]) => SUMMARIES.map(([summary]) => `${heading} ${summary}`))],
      ...lines.map(({ cell, measures }) => [
        cell.row.label,
        cell.column.name,
        ...measures.map((measure) => formatEstimateCell(measure, cell)),
      ]),
    ],
    textColumnCount: 2,
    // Results on different datasets are not comparable.
    rankingValues:
      results.columns.length > 1
        ? undefined
        : lines.map(({ measures }) =>
            measures.map((measure) => getRankingValue(measure, { lowerIsBetter: measure.score === 'daviesBouldin' })),
          ),
    notes: [
      "After each epoch, the hyperedges of a sample of validation inputs are scored as clusters of their tokens' " +
        'unit-length vectors. A higher silhouette is better, and a lower Davies-Bouldin index. An input with one ' +
        'hyperedge, or with nothing but singletons, has neither score.',
      `The minimum, mean and maximum are over a run's epochs: ${describeMeans(results)}.`,
      ...(hasRunsWithoutScores ? ['A run whose record has no such scores is left out.'] : []),
      ...(lines.some(({ measures }) => measures.some((measure) => measure.published))
        ? [describeSource('In parentheses: the published number, for which no dataset is named', published, results)]
        : []),
      ...describeRuns(results),
    ],
    data: lines.flatMap(({ cell, measures }) =>
      measures.map((measure) => ({
        row: cell.row.label,
        dataset: cell.column.name,
        ...measure,
        preset: results.preset,
        ...getProvenance(cell.records),
      })),
    ),
  };
}

function computeEstimates(
  { records }: Cell,
  published?: Config['publishedQuality'][string],
): (Estimate & { score: string; overEpochs: string })[] {
  return SCORES.flatMap(([score]) =>
    SUMMARIES.map(([overEpochs, summarize]) => {
      const byRun = records.map(({ clusterQuality = [] }) => clusterQuality.flatMap((epoch) => epoch[score] ?? []));
      const values = byRun.flatMap((epochs) => (summarize as (values: number[]) => number | undefined)(epochs) ?? []);
      return {
        score,
        overEpochs,
        ...computeEstimate(values, { published: published?.[score][overEpochs], decimals: 2 }),
      };
    }),
  );
}
