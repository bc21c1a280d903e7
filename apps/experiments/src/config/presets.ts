import { join } from 'node:path';
import { z } from 'zod';
import { CONFIG_DIRECTORY } from '../common/paths.ts';
import { readYaml } from '../common/read-yaml.ts';
import { filterSettings, type SettingValues } from '../common/setting-values.ts';
import { NO_ENCODER } from '../runs/models/model.ts';
import { DEFAULT_MODEL, MODEL_NAMES, USER_MODELS, type ModelName } from '../runs/models/registry.ts';
import { runConfigSchema } from '../runs/training/run-config.ts';
import { datasetNameSchema } from './schemas.ts';
import { createPartialSettingsSchema, getSettingSchemas } from './settings.ts';

interface PresetSettings {
  settings?: SettingValues;
  perDataset?: Partial<Record<string, SettingValues>>;
}

interface ModelPreset extends PresetSettings {
  withoutEncoder?: PresetSettings;
}

/** A compute budget: the default encoder, the number of seeds and each model's settings. */
export interface Preset {
  name: string;
  description: string;
  seeds: number;
  datasets?: string[];
  /** The encoder of each model whose `settings` name none. */
  encoder: string;
  /** The word vectors of each model whose `settings` name none. */
  vectors?: string;
  models?: Partial<Record<ModelName, ModelPreset>>;
}

function createModelPresetSchema(model: ModelName): z.ZodType<ModelPreset | undefined> {
  const settings = createPartialSettingsSchema(model);
  const schema = z.strictObject({ settings, perDataset: z.partialRecord(datasetNameSchema, settings) }).partial();
  return schema.extend({ withoutEncoder: schema.optional() }).optional();
}

const presetSchema = z.strictObject({
  description: z.string(),
  seeds: z.int().positive(),
  datasets: z.array(datasetNameSchema).min(1).optional(),
  encoder: z.string().min(1),
  vectors: z.string().min(1).optional(),
  models: z
    .strictObject(Object.fromEntries(MODEL_NAMES.map((name) => [name, createModelPresetSchema(name)])))
    .optional(),
});

/** Reads `presets.yaml` in `directory`. */
export function loadPresets(directory = CONFIG_DIRECTORY): Preset[] {
  const presets = readYaml(join(directory, 'presets.yaml'), z.record(z.string(), presetSchema));
  return Object.entries(presets).map(([name, preset]) => ({ name, ...preset }));
}

/**
 * Merges the preset's settings for `model` and `dataset` with those `choices` that the model has. It applies no
 * defaults. If the resulting encoder is `none`, the preset's `withoutEncoder` settings replace its others.
 */
export function resolveSettings(
  preset: Preset,
  { model, dataset, choices = {} }: { model: ModelName; dataset?: string; choices?: SettingValues },
): SettingValues {
  const schemas = getSettingSchemas(model);
  const vectors = preset.vectors && schemas.has('vectors') ? { vectors: preset.vectors } : undefined;
  const userSpec = USER_MODELS.get(model)?.spec;
  if (userSpec) {
    // It trains like HyperABSA or, without an encoder, like HGNN on word vectors.
    const modelChoices = filterSettings(choices, (name) => schemas.has(name));
    const selected = { encoder: preset.encoder, ...userSpec.settingsSchema.parse({}), ...modelChoices };
    const reference = userSpec.requires(selected).includes('encoder')
      ? resolveSettings(preset, { model: DEFAULT_MODEL, dataset })
      : resolveSettings(preset, { model: 'hgnn', dataset, choices: { encoder: NO_ENCODER } });
    const shared = filterSettings(reference, (name) => name === 'encoder' || name in runConfigSchema.shape);
    return { ...shared, ...vectors, ...modelChoices };
  }
  const mergeSettings = ({ settings, perDataset }: PresetSettings = {}): SettingValues => ({
    encoder: preset.encoder,
    ...vectors,
    ...settings,
    ...(dataset && perDataset?.[dataset]),
    ...filterSettings(choices, (name) => schemas.has(name)),
  });
  const modelPreset = preset.models?.[model];
  const settings = mergeSettings(modelPreset);
  return settings.encoder === NO_ENCODER
    ? { ...mergeSettings(modelPreset?.withoutEncoder), encoder: NO_ENCODER }
    : settings;
}
