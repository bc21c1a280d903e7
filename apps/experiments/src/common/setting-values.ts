import { z } from 'zod';

export const scalar = z.union([z.string(), z.number(), z.boolean()]);

/** Settings by name, not validated against a model, so that a record still opens after the model's schema changes. */
export const settingValues = z.record(z.string(), scalar);
export type SettingValues = z.infer<typeof settingValues>;

/** Formats settings in the syntax of `--set`: `epochs=3, heads=2`. */
export function describeSettings(values: SettingValues): string {
  return Object.entries(values)
    .map(([name, value]) => `${name}=${value}`)
    .join(', ');
}

/** Returns the settings that satisfy `predicate`. */
export function filterSettings(
  values: SettingValues,
  predicate: (name: string, value: SettingValues[string]) => boolean,
): SettingValues {
  return Object.fromEntries(Object.entries(values).filter(([name, value]) => predicate(name, value)));
}
