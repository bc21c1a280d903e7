import { pluralize } from '@aspectgraph/messages';
import { z } from 'zod';
import {
  quotedRowSchema,
  rowsSchema,
  trainedFields,
  type PublishedSource,
  type QuotedRow,
} from '../../config/schemas.ts';
import type { Output } from '../output/output.ts';
import { getProvenance } from '../output/provenance.ts';
import type { Scores } from '../../runs/record.ts';
import { describeSettings } from '../../common/setting-values.ts';
import { estimateScore, formatEstimate, getRankingValue } from '../shared/estimate.ts';
import {
  describeMeans,
  describePublished,
  describeReasons,
  describeRuns,
  describeSelection,
  formatSelectionTitle,
  getRunCounts,
} from '../shared/notes.ts';
import { getCells, type Cell, type Column, type Results } from '../shared/results.ts';

const METRICS: [keyof Scores, string][] = [
  ['accuracy', 'Acc'],
  ['macroF1', 'F1'],
];

/** A formatted quoted row. Its label marks it as quoted in every output format. */
interface FormattedQuotedRow {
  label: string;
  /** By dataset, then metric. */
  cells: { dataset: string; metric: string; published: string | undefined }[];
}

const QUOTED_PREFIX = 'Quoted';

/** At least two decimals, like measured scores, and more if the paper prints more. */
const publishedFormat = new Intl.NumberFormat('en', { minimumFractionDigits: 2, maximumFractionDigits: 6 });

/** Accuracy and macro F1, for each row on each dataset. */
export const schema = z.strictObject({
  kind: z.literal('scores').default('scores'),
  ...trainedFields,
  /**
   * Whether the rows are meaningful only in comparison, as in an ablation whose full model is also in another table.
   */
  comparison: z.boolean().default(false),
  rows: rowsSchema,
  /** Published rows that are not trained. They follow the trained rows. */
  quoted: z.array(quotedRowSchema).default([]),
});

export const requires = { input: 'runs', selectableOnTest: true } as const;

/** Averages the runs of each cell, and adds the published numbers and the quoted rows. */
export function build(config: z.infer<typeof schema>, results: Results): Output {
  const { title, published } = config;
  const { preset, overrides, columns, selectionSplit } = results;
  const showRunCount = getRunCounts(results).length > 1;
  const formatCell = (cell: Cell): string[] =>
    METRICS.map(([metric]) => formatEstimate(estimateScore(cell, metric, selectionSplit), { showRunCount }));
  const quoted = formatQuotedRows(
    config.quoted,
    columns,
    METRICS.map(([metric]) => metric),
  );
  const reasons = describeReasons(results);
  return {
    title: formatSelectionTitle(title, results),
    grid: [
      ['Row', ...columns.flatMap(({ name }) => METRICS.map(([, heading]) => `${name} ${heading}`))],
      ...results.rows.map((row) => [row.label, ...getCells({ rows: [row], columns }).flatMap(formatCell)]),
      ...quoted.map(({ label, cells }) => [
        label,
        ...cells.map((cell) => (cell.published ? `(${cell.published})` : '-')),
      ]),
    ],
    textColumnCount: 1,
    rankingValues: results.rows.map((row) =>
      getCells({ rows: [row], columns }).flatMap((cell) =>
        METRICS.map(([metric]) => getRankingValue(estimateScore(cell, metric, selectionSplit))),
      ),
    ),
    notes: [
      `Accuracy and macro F1 on test, in percent, ${describeSelection(results)}: ${describeMeans(results)}.`,
      ...describePublished(published, results),
      ...(published ? describeQuoted(quoted.length, config.quoted.length, published) : []),
      ...reasons,
      ...describeRuns(results),
    ],
    // The first row's fields define the CSV columns. A quoted row leaves the run's fields empty.
    data: [
      ...getCells(results).flatMap((cell) =>
        METRICS.map(([metric]) => ({
          row: cell.row.label,
          dataset: cell.column.name,
          metric,
          ...estimateScore(cell, metric, selectionSplit),
          preset,
          ...getProvenance(cell.records),
          overrides: describeSettings(overrides),
          settings: describeSettings(cell.records.at(0)?.spec.settings ?? {}),
          ...(selectionSplit === 'test' && { selectedOn: selectionSplit }),
          ...(reasons.length > 0 && { reason: cell.reason }),
        })),
      ),
      ...quoted.flatMap(({ label, cells }) =>
        cells.flatMap((cell) => (cell.published ? [{ row: label, ...cell, runs: 0 }] : [])),
      ),
    ],
  };
}

/** Formats the `rows` that have a published number for any of `columns`. */
function formatQuotedRows(rows: QuotedRow[], columns: Column[], metrics: (keyof Scores)[]): FormattedQuotedRow[] {
  return rows
    .map(({ label, source, published }) => ({
      label: `${QUOTED_PREFIX}: ${label} (${source})`,
      cells: columns.flatMap(({ name, official }) =>
        metrics.map((metric) => {
          const score = official ? published[name]?.[metric] : undefined;
          return { dataset: name, metric, published: score === undefined ? undefined : publishedFormat.format(score) };
        }),
      ),
    }))
    .filter(({ cells }) => cells.some(({ published }) => published));
}

/** Describes the quoted rows, and counts the omitted ones. */
function describeQuoted(visibleCount: number, totalCount: number, { source }: PublishedSource): string[] {
  const meaning = `We did not train the rows marked "${QUOTED_PREFIX}". Their numbers are as printed in the paper (${source}), and - means that it prints none.`;
  return [
    ...(visibleCount > 0 ? [meaning] : []),
    ...(visibleCount < totalCount
      ? [`Left out, with no number for these data: ${pluralize(totalCount - visibleCount, 'quoted row')}.`]
      : []),
  ];
}
