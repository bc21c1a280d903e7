import { pluralize } from '@aspectgraph/messages';
import { flatGroup, groups } from 'd3-array';
import type { PublishedSource } from '../../config/schemas.ts';
import { NO_ENCODER } from '../../runs/models/model.ts';
import { getModelTitle, getDisplaySettings } from '../../runs/models/naming.ts';
import type { ChartTitle } from '../output/chart.ts';
import { getProvenance } from '../output/provenance.ts';
import type { RunRecord } from '../../runs/record.ts';
import { describeSettings, filterSettings, type SettingValues } from '../../common/setting-values.ts';
import { joinDistinct } from '../../common/format.ts';
import { getCells, getRecords, type Results } from './results.ts';
import { hasMixedSplits, hasUnstratifiedSplit } from './splits.ts';

/** Returns a note such as `Preset: cpu. Overrides: epochs=1.` */
export function describeCommand({ preset, overrides }: Pick<Results, 'preset' | 'overrides'>): string {
  return `Preset: ${preset}.${Object.keys(overrides).length > 0 ? ` Overrides: ${describeSettings(overrides)}.` : ''}`;
}

/** Returns a title whose subtitle gives the figure's provenance, so that the image is self-contained. */
export function createFigureTitle(text: string, results: Results): ChartTitle {
  const records = getRecords(results);
  const models = joinDistinct(records.map(getModelTitle), '; ');
  return { text, subtitle: [models, `${describeCommand(results)} Seeds: ${getProvenance(records).seeds}.`] };
}

/** Returns the distinct run counts of the non-empty cells. */
export function getRunCounts(results: Results): number[] {
  return [...new Set(getCells(results).map(({ records }) => records.length))].filter((runs) => runs > 0);
}

/** Describes the number of runs in each mean. */
export function describeMeans(results: Results): string {
  const [runs = 0, ...others] = getRunCounts(results);
  if (others.length > 0) return 'mean ± standard deviation of n runs';
  return `${runs > 1 ? 'mean ± standard deviation of ' : ''}${pluralize(runs, 'run')} a cell`;
}

/** Describes the epoch whose test scores are displayed. */
export function describeSelection({ selectionSplit }: Results): string {
  return selectionSplit === 'test'
    ? 'at the epoch with the best macro F1 on the test split itself, which makes them optimistic'
    : 'at the epoch that is best on validation';
}

/** Marks `title` if the epoch is selected on the test split. */
export function formatSelectionTitle(title: string, { selectionSplit }: Results): string {
  return selectionSplit === 'test' ? `${title} (selected on test)` : title;
}

/** Cites the published source after `prefix`, and notes if the runs use a different encoder. */
export function describeSource(prefix: string, published: PublishedSource | undefined, results: Results): string {
  if (!published) return `${prefix}.`;
  const { source, encoder: publishedEncoder } = published;
  const encoders = getRecords(results).map(({ encoder }) => encoder.split('@')[0]);
  if (encoders.every((encoder) => [publishedEncoder, NO_ENCODER].includes(encoder))) return `${prefix} (${source}).`;
  const subject = encoders.includes(publishedEncoder) ? 'In some runs, our' : 'Our';
  return `${prefix} (${source}). ${subject} encoder is not the paper's, which is ${publishedEncoder}.`;
}

/** Describes the published numbers, and the reason for each dataset that has none. */
export function describePublished(source: PublishedSource | undefined, results: Results): string[] {
  if (!source) return [];
  const hasPublishedScores = getCells(results).some(({ published }) => Object.keys(published).length > 0);
  return [
    ...(hasPublishedScores ? [describeSource('In parentheses: the published number', source, results)] : []),
    ...results.columns.flatMap(({ name, official }) => {
      if (!results.rows.some((row) => row.published[name])) return [`The paper has no numbers for ${name}.`];
      return official ? [] : [`The files of ${name} differ from the pinned ones, so no published number is shown.`];
    }),
  ];
}

/** Describes missing runs, with one note per row and reason. */
export function describeReasons(results: Results): string[] {
  const incompleteCells = getCells(results).filter(({ reason }) => reason);
  return flatGroup(
    incompleteCells,
    ({ row }) => row.label,
    ({ reason }) => reason,
  ).map(([label, reason, cells]) => {
    const state = cells.some(({ records }) => records.length > 0) ? 'lacks runs' : 'has no run';
    const names = cells.map(({ column }) => column.name).join(', ');
    return `${label} ${state} on ${names}: ${reason?.trim().replace(/\.$/, '')}.`;
  });
}

/** Describes the command, the hardware, and differences in the runs' trees and validation splits. */
export function describeRuns(results: Results): string[] {
  const records = getRecords(results);
  if (records.length === 0) return [describeCommand(results)];
  const { encoder, seeds, hardware, backend } = getProvenance(records);
  const runsWithoutTrees = records.filter(
    ({ spec, corpusHasTrees }) => !corpusHasTrees && spec.settings.trees === 'parser',
  );
  return [
    describeCommand(results),
    `Encoder: ${encoder}. Seeds: ${seeds}.`,
    `Hardware: ${hardware}. Backend: ${backend}.`,
    ...groups(runsWithoutTrees, ({ spec }) => spec.dataset).map(
      ([name]) => `No trees come with ${name}, so every run on it uses our parser's.`,
    ),
    ...describeMixedSplits(results),
  ];
}

/** Names the rows with a stratified validation split, on each dataset that also has runs without one. */
function describeMixedSplits(results: Results): string[] {
  return groups(getCells(results), ({ column }) => column.name)
    .filter(([, cells]) => hasMixedSplits(cells.flatMap(({ records }) => records)))
    .map(([name, cells]) => {
      const labels = cells.filter(({ records }) => !records.every(hasUnstratifiedSplit)).map(({ row }) => row.label);
      return `On ${name}, runs of one seed do not all share a validation split: it is stratified by label only in runs of ${labels.join('; ')}.`;
    });
}

/** Describes each model's settings, except those that the rows vary. */
export function describeModelSettings(results: Results): string[] {
  const variedSettings = new Set(results.rows.flatMap(({ settings }) => Object.keys(settings)));
  return groups(getRecords(results), getModelTitle).map(
    ([name, runs], _, { length }) =>
      `Settings${length > 1 ? ` of ${name}` : ''}: ${listSettings(runs, variedSettings)}`,
  );
}

function listSettings(records: RunRecord[], variedSettings: Set<string>): string {
  const getSettings = (record: RunRecord): SettingValues =>
    filterSettings(getDisplaySettings(record), (name) => !variedSettings.has(name) && name !== 'encoder');
  const common = filterSettings(getSettings(records[0]), (name, value) =>
    records.every((record) => getSettings(record)[name] === value),
  );
  const byDataset = groups(records, ({ spec }) => spec.dataset).flatMap(([dataset, [record]]) => {
    const datasetSettings = describeSettings(filterSettings(getSettings(record), (name) => !(name in common)));
    return datasetSettings ? [` On ${dataset}: ${datasetSettings}.`] : [];
  });
  return `${describeSettings(common)}.${byDataset.join('')}`;
}
