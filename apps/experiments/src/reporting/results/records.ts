import { pluralize } from '@aspectgraph/messages';
import { greatest, groups, sort } from 'd3-array';
import { stringify } from 'safe-stable-stringify';
import type { Preset } from '../../config/presets.ts';
import { getRunSettings } from '../../runs/models/naming.ts';
import { MODEL_NAMES } from '../../runs/models/registry.ts';
import { countCodeVersions, type RunRecord } from '../../runs/record.ts';
import { joinDistinct } from '../../common/format.ts';

/** Selects one record per run, in a deterministic order. `notes` counts the selected and the omitted records. */
export function selectRecords(allRecords: RunRecord[], presets: Preset[]): { records: RunRecord[]; notes: string[] } {
  const isDeclared = ({ preset, spec }: RunRecord): boolean =>
    presets.some(({ name }) => name === preset) && MODEL_NAMES.some((name) => name === spec.model);
  const declaredRecords = allRecords.filter(isDeclared);
  const undeclaredRecords = allRecords.filter((record) => !isDeclared(record));
  const records = sort(
    selectNewest(declaredRecords, ({ spec }) =>
      stringify({ ...spec, settings: getRunSettings(spec), code: undefined, casesRevision: undefined }),
    ),
    ({ spec }) => spec.dataset,
    ({ spec }) => stringify(getRunSettings(spec)),
    ({ spec }) => spec.seed,
    ({ key }) => key,
  );
  const versionCount = countCodeVersions(records);
  const duplicateCount = declaredRecords.length - records.length;
  const origins = joinDistinct(undeclaredRecords.map(({ spec, preset }) => `${spec.model} at ${preset}`));
  return {
    records,
    notes: [
      `Used: ${pluralize(records.length, 'run')}, with up to ${pluralize(versionCount, 'code version')} for each model.`,
      ...(duplicateCount > 0
        ? [`Left out: ${pluralize(duplicateCount, 'older record')} of a run that was trained again.`]
        : []),
      ...(undeclaredRecords.length > 0
        ? [
            `Left out: ${pluralize(undeclaredRecords.length, 'record')} of a model or preset that is not declared (${origins}).`,
          ]
        : []),
    ],
  };
}

/** Returns the newest record for each key. Scores do not influence the selection. */
export function selectNewest(records: RunRecord[], getKey: (record: RunRecord) => unknown): RunRecord[] {
  return groups(records, getKey).flatMap(
    ([, duplicates]) => greatest(duplicates, ({ date, key }) => `${date} ${key}`) ?? [],
  );
}
