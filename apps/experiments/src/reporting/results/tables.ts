import { DATASET_NAMES } from '@aspectgraph/datasets';
import { groups, max, range, sort } from 'd3-array';
import { stringify } from 'safe-stable-stringify';
import { getRequirements, type TrainedConfig } from '../../artifacts/load.ts';
import type { Results } from '../../artifacts/shared/results.ts';
import { getModelTitle, getDisplaySettings, formatRowLabel } from '../../runs/models/naming.ts';
import type { RunRecord } from '../../runs/record.ts';
import { selectNewest } from './records.ts';
import { isRunForRow, type Section } from './sections.ts';

/** Fields that must match between the runs of one model in a column, if both runs define them. */
const ENVIRONMENT_FIELDS = [
  'dataChecksum',
  'encoderRevision',
  'vectorsRevision',
  'treesRevision',
  'backend',
  'device',
  'precision',
  'kernelPath',
] as const;

/**
 * Returns the runs that the section's command would display, without empty rows and datasets. A dataset that was run in
 * several environments yields several tables. A table with none of the section's own runs is omitted.
 */
export function buildResults(config: TrainedConfig, section: Section, records: RunRecord[]): Results[] {
  const sectionRecords = new Set(section.runs.map(({ record }) => record));
  const { recordField } = getRequirements(config);
  const tableRecords = records.filter(
    (record) => (!recordField || record[recordField]) && config.rows.some((row) => isRunForRow(record, row, section)),
  );
  const datasets = section.preset.datasets ?? config.datasets;
  const names = config.kind === 'scores' ? new Set([...datasets, ...DATASET_NAMES]) : datasets;
  const isComparison = 'comparison' in config && config.comparison;
  // An ablation's own row is displayed even without a comparison, because no other table contains it.
  const belongsToTable = (run: RunRecord): boolean =>
    config.kind === 'scores' &&
    section.runs.some(({ record, row }) => record === run && config.rows.some((candidate) => candidate === row));
  const byDataset = [...names].map((name) => ({
    name,
    variants: groupByEnvironment(tableRecords.filter(({ spec }) => spec.dataset === name)).filter(
      (runs) => !isComparison || hasSeveralSettings(runs) || runs.some(belongsToTable),
    ),
  }));
  return range(max(byDataset, ({ variants }) => variants.length) ?? 0).flatMap((index) => {
    const columns = byDataset
      .filter(({ variants }) => index < variants.length)
      .map(({ name, variants }) => ({ name, runs: variants[index], official: variants[index][0].officialData }));
    if (!columns.some(({ runs }) => runs.some((run) => sectionRecords.has(run)))) return [];
    const rows = config.rows.flatMap((row) => {
      const cells = columns.map(({ runs }) =>
        selectNewest(
          runs.filter((run) => isRunForRow(run, row, section)),
          ({ spec }) => spec.seed,
        ),
      );
      return cells.flat().length > 0
        ? [{ ...row, label: formatRowLabel(row.label, cells.flat()), records: cells }]
        : [];
    });
    return [{ preset: section.preset.name, overrides: section.overrides, columns, rows }];
  });
}

/** Groups one dataset's runs, largest group first, so that a model's runs in a group match in `ENVIRONMENT_FIELDS`. */
function groupByEnvironment(records: RunRecord[]): RunRecord[][] {
  const areCompatible = (record: RunRecord, other: RunRecord): boolean =>
    getModelTitle(record) === getModelTitle(other) && record.encoder === other.encoder
      ? ENVIRONMENT_FIELDS.every(
          (name) => !record.spec[name] || !other.spec[name] || record.spec[name] === other.spec[name],
        )
      : record.spec.dataChecksum === other.spec.dataChecksum;
  const variants: RunRecord[][] = [];
  for (const record of records) {
    const variant = variants.find((runs) => runs.every((other) => areCompatible(record, other)));
    if (variant) variant.push(record);
    else variants.push([record]);
  }
  return sort(variants, (runs) => -runs.length);
}

function hasSeveralSettings(records: RunRecord[]): boolean {
  return groups(records, getModelTitle, (record) => stringify(getDisplaySettings(record))).some(
    ([, settingGroups]) => settingGroups.length > 1,
  );
}
