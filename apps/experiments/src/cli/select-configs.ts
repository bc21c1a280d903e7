import { HIERARCHICAL_SETTINGS } from '@aspectgraph/hypergraph-nn/settings';
import { findAspects } from '../artifacts/kinds/graph.ts';
import { isTrained, needsInput, type ExperimentConfig } from '../artifacts/load.ts';
import { COMMAND } from '../common/paths.ts';
import type { SettingValues } from '../common/setting-values.ts';
import type { Row } from '../config/schemas.ts';
import { parseOverrides } from '../config/settings.ts';
import { NO_ENCODER } from '../runs/models/model.ts';
import { MODELS } from '../runs/models/registry.ts';

/** The options that choose what a table or figure shows. */
export interface Selection {
  set?: string[];
  row?: string[];
  text?: string;
  aspect?: string[];
}

/**
 * Applies `options` to the configs, and parses the overrides. A config whose rows specify an overridden setting is
 * skipped, with the reason in `skipReasons`. Throws if all are skipped.
 */
export function selectConfigs(
  allConfigs: ExperimentConfig[],
  options: Selection,
): { configs: ExperimentConfig[]; overrides: SettingValues; skipReasons: string[] } {
  const usedModels = allConfigs.flatMap((config) =>
    'model' in config ? [config.model] : getRows(config).map(({ model }) => model),
  );
  // A config without a model accepts and ignores any setting, so that the same options work for every command.
  const models = Object.keys(MODELS).filter((name) => usedModels.length === 0 || usedModels.includes(name));
  const overrides = parseOverrides(options.set ?? [], models);
  const selected = selectRows(allConfigs, options.row).map((config) => applySentenceOptions(config, options));
  const conflicts = allConfigs
    .filter((config) => selected.some(({ id }) => id === config.id))
    .map((config) => findOverrideConflict(config, overrides));
  const configs = selected.filter((_, index) => conflicts[index] === undefined);
  const skipReasons = conflicts.flatMap((message) => message ?? []);
  if (configs.length === 0) throw new Error(skipReasons[0]);
  return { configs, overrides, skipReasons };
}

function getRows(config: ExperimentConfig): Pick<Row, 'model' | 'settings'>[] {
  if (needsInput(config, 'timing')) return config.methods;
  return isTrained(config) ? config.rows : [];
}

function selectRows(allConfigs: ExperimentConfig[], ids?: string[]): ExperimentConfig[] {
  if (!ids) return allConfigs;
  const trained = allConfigs.filter(isTrained);
  const rowIds = [...new Set(trained.flatMap(({ rows }) => rows.map(({ id }) => id)))];
  const unknownId = ids.find((id) => !rowIds.includes(id));
  if (unknownId !== undefined) throw new Error(`There is no row "${unknownId}". The rows are ${rowIds.join(', ')}.`);
  return trained
    .map((config) => ({
      ...config,
      rows: config.rows.filter(({ id }) => ids.includes(id)),
      ...('quoted' in config && { quoted: [] }),
    }))
    .filter(({ rows }) => rows.length > 0);
}

function applySentenceOptions(config: ExperimentConfig, { text, aspect }: Selection): ExperimentConfig {
  if (config.kind !== 'graph') return config;
  if (text !== undefined && !aspect) throw new Error('--text needs at least one --aspect.');
  const selected = { ...config, text: text ?? config.text, aspects: aspect ?? config.aspects };
  findAspects(selected);
  return selected;
}

/** Returns a message if an override would contradict a row's label. In a sweep, only `fixed` settings can conflict. */
function findOverrideConflict(config: ExperimentConfig, overrides: SettingValues): string | undefined {
  const { id } = config;
  const rows = config.kind === 'sweep' ? [{ model: config.model, settings: config.fixed }] : getRows(config);
  const variedNames = [...new Set(rows.flatMap(({ settings }) => Object.keys(settings)))];
  const hasConflict = (name: string, value: SettingValues[string]): boolean => {
    const rowValues = rows.flatMap(({ settings }) => settings[name] ?? []);
    // A row without an encoder stays so, and the other rows take the new encoder.
    if (rowValues.every((rowValue) => rowValue === NO_ENCODER) && name === 'encoder') return value === NO_ENCODER;
    return rowValues.some((rowValue) => rowValue !== value);
  };
  // Under another clusterer, rows that differ in their dendrogram or its cut would all be the same run.
  const isFlatClustering = 'clusterer' in overrides && overrides.clusterer !== 'hierarchical';
  const name =
    isFlatClustering && variedNames.some((setting) => HIERARCHICAL_SETTINGS.includes(setting))
      ? 'clusterer'
      : variedNames.find((setting) => setting in overrides && hasConflict(setting, overrides[setting]));
  if (name === undefined) return undefined;
  const { model } = rows.find(({ settings }) => name in settings) ?? rows[0];
  return (
    `--set ${name}: the rows of ${id} choose ${variedNames.join(', ')} themselves, and their labels would be wrong. ` +
    `To try a value of your own, use "${COMMAND} run --model ${model} --set ${name}=${overrides[name]}".`
  );
}
