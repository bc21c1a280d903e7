import { parseAssignments, validateSetting, type SettingsSchemas } from '@aspectgraph/command-line/settings';
import type { z } from 'zod';
import { scalar, settingValues, type SettingValues } from '../common/setting-values.ts';
import { MODELS, type ModelName } from '../runs/models/registry.ts';

/** Returns the schema of each setting of `model`, by name. */
export function getSettingSchemas(model: ModelName): Map<string, z.ZodType> {
  return new Map(Object.entries(MODELS[model].settings.shape));
}

/** Returns a schema for any subset of the settings of `model`. It applies no defaults. */
export function createPartialSettingsSchema(model: ModelName): z.ZodType<SettingValues> {
  return settingValues.superRefine((values, context) => checkSettings(model, values, context));
}

/** Adds an issue at `path` for each setting whose name or value is invalid for `model`. */
export function checkSettings(
  model: ModelName,
  values: SettingValues,
  context: z.RefinementCtx,
  path: PropertyKey[] = [],
): void {
  for (const [name, value] of Object.entries(values)) {
    const message = validateSetting(getSchemasByModel([model]), name, value);
    if (message) context.addIssue({ code: 'custom', path: [...path, name], message });
  }
}

/** Returns the default of each setting of `model` that has one. */
export function getDefaultSettings(model: ModelName): SettingValues {
  return Object.fromEntries(
    [...getSettingSchemas(model)].flatMap(([name, field]) => {
      const { data } = scalar.safeParse(field.safeParse(undefined).data);
      return data === undefined ? [] : [[name, data]];
    }),
  );
}

/** Parses the `KEY=VALUE` arguments of `--set`. One of `models` must have each key. */
export function parseOverrides(assignments: string[], models: ModelName[]): SettingValues {
  return parseAssignments(assignments, getSchemasByModel(models));
}

function getSchemasByModel(models: ModelName[]): SettingsSchemas {
  return Object.fromEntries(models.map((model) => [model, MODELS[model].settings]));
}
