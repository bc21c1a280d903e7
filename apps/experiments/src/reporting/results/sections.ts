import { DATASET_NAMES } from '@aspectgraph/datasets';
import { groups, least, sort } from 'd3-array';
import { stringify } from 'safe-stable-stringify';
import type { Row } from '../../config/schemas.ts';
import type { TrainedConfig } from '../../artifacts/load.ts';
import { resolveSettings, type Preset } from '../../config/presets.ts';
import { NO_ENCODER } from '../../runs/models/model.ts';
import { getDisplaySettings, getRunSettings, toDisplaySettings } from '../../runs/models/naming.ts';
import { MODEL_NAMES, parseModelName } from '../../runs/models/registry.ts';
import type { RunRecord } from '../../runs/record.ts';
import { describeSettings, filterSettings, type SettingValues } from '../../common/setting-values.ts';
import { getDefaultSettings } from '../../config/settings.ts';

/** Cached, because every record is compared with every row, and computing the defaults would dominate that time. */
const DEFAULTS = new Map(MODEL_NAMES.map((model) => [model, getDefaultSettings(model)]));

/** The command options that determine which runs a table displays. */
export interface Command {
  preset: Preset;
  overrides: SettingValues;
}

/** The records that one command would produce, each with its matching row if there is one. */
export interface Section extends Command {
  runs: { record: RunRecord; row?: Row }[];
}

/**
 * Groups records by preset and by their differences from its current settings. Settings that a row specifies are not
 * differences, so a run from a table and a run from `run --set` are treated alike.
 */
export function groupIntoSections(records: RunRecord[], configs: TrainedConfig[], presets: Preset[]): Section[] {
  const rows = configs.flatMap((config) => config.rows);
  const assignments = records.map((record) => {
    const preset = presets.find(({ name }) => name === record.preset);
    if (!preset) throw new Error(`The record ${record.key.slice(0, 16)} has the unknown preset "${record.preset}".`);
    const getOverrides = (row: Pick<Row, 'settings'>): SettingValues =>
      findDifferences(record, row, { preset, overrides: {} });
    const candidates = rows
      .filter((row) => matchesRow(record, row))
      .map((row) => ({ row: row as Row | undefined, overrides: getOverrides(row) }));
    const best = least(candidates, ({ overrides }) => Object.keys(overrides).length);
    return { record, preset, ...(best ?? { row: undefined, overrides: getOverrides({ settings: {} }) }) };
  });
  const sections = groups(assignments, ({ preset, overrides }) => stringify([preset.name, overrides])).map(
    ([, runs]) => ({
      preset: runs[0].preset,
      overrides: runs[0].overrides,
      runs,
    }),
  );
  return sort(
    sections,
    hasOverrides,
    ({ preset }) => presets.indexOf(preset),
    ({ overrides }) => stringify(overrides),
  );
}

/** Whether a section's runs differ from their preset. */
export function hasOverrides({ overrides }: Command): boolean {
  return Object.keys(overrides).length > 0;
}

/** Returns a heading such as `Preset cpu, with epochs=5`. */
export function formatHeading(command: Command): string {
  return `Preset ${command.preset.name}${hasOverrides(command) ? `, with ${describeSettings(command.overrides)}` : ''}`;
}

/** Whether `command` would train this run for `row`, ignoring the seed, the backend and the revisions. */
export function isRunForRow(record: RunRecord, row: Row, command: Command): boolean {
  return matchesRow(record, row) && Object.keys(findDifferences(record, row, command)).length === 0;
}

function matchesRow({ spec, encoder }: RunRecord, { model, settings }: Row): boolean {
  if (spec.model !== model || (encoder === NO_ENCODER) !== (settings.encoder === NO_ENCODER)) return false;
  const recorded: SettingValues = { ...getRunSettings(spec), encoder };
  return Object.entries(settings).every(([name, value]) => recorded[name] === value);
}

/** Returns the record's settings that differ from those that the command resolves for `row`. */
function findDifferences(record: RunRecord, row: Pick<Row, 'settings'>, { preset, overrides }: Command): SettingValues {
  const model = parseModelName(record.spec.model);
  const dataset = DATASET_NAMES.find((name) => name === record.spec.dataset);
  const resolved = resolveSettings(preset, { model, dataset, choices: { ...overrides, ...row.settings } });
  const settings = { ...DEFAULTS.get(model), ...resolved };
  const expected = toDisplaySettings(settings, record);
  return filterSettings(getDisplaySettings(record), (name, value) => expected[name] !== value);
}
