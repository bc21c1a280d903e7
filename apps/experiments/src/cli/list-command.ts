import { pluralize } from '@aspectgraph/messages';
import { isTrained, type ExperimentConfig } from '../artifacts/load.ts';
import { resolveSettings, loadPresets } from '../config/presets.ts';
import { getDefaultSettings, getSettingSchemas } from '../config/settings.ts';
import { NO_ENCODER } from '../runs/models/model.ts';
import { MODEL_NAMES } from '../runs/models/registry.ts';

/** Returns the output of `list`: the tables and figures with their rows, the presets, and each model's settings. */
export function formatCatalog(configs: ExperimentConfig[]): string {
  return [
    'Tables and figures',
    ...configs.flatMap((config) => [
      `  ${[config.id, ...config.aliases].join(' or ')}: ${config.title}`,
      ...(isTrained(config) ? config.rows : []).map(({ id, label, model, settings }) => {
        const name = `${model}${settings.encoder === NO_ENCODER ? ' without an encoder' : ''}`;
        return `    --row ${id.padEnd(20)}${label.replaceAll('{model}', name)}`;
      }),
    ]),
    '\nPresets',
    ...loadPresets().flatMap((preset) => [
      `  ${preset.name.padEnd(8)}${preset.description} (${pluralize(preset.seeds, 'seed')})`,
      ...MODEL_NAMES.map((model) => `    ${model.padEnd(12)}${resolveSettings(preset, { model }).encoder}`),
    ]),
    ...MODEL_NAMES.flatMap((model) => [
      `\nSettings of ${model} for --set, with the defaults that a preset may replace`,
      ...[...getSettingSchemas(model)].map(([name, field]) => {
        const value =
          getDefaultSettings(model)[name] ?? (field.safeParse(undefined).success ? 'unset' : "the preset's");
        return `  ${name.padEnd(20)}${value}${field.description ? ` (${field.description})` : ''}`;
      }),
    ]),
  ].join('\n');
}
