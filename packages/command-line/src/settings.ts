import { closest, distance } from 'fastest-levenshtein';
import type { ZodError, ZodType } from 'zod';

const MAX_ISSUES = 3;

type SettingValue = string | number | boolean;

/** The settings schema of each model, by the model's name. */
export type SettingsSchemas = Record<string, { shape: Record<string, ZodType> }>;

/** Parses the `KEY=VALUE` arguments of `--set`. One of `schemas` must have each key. The last value of a key wins. */
export function parseAssignments(assignments: string[], schemas: SettingsSchemas): Record<string, SettingValue> {
  const settings: Record<string, SettingValue> = {};
  for (const assignment of assignments) {
    const [, name, text] = /^([^=]+)=(.+)$/s.exec(assignment) ?? [];
    if (!name) throw new Error(`--set ${assignment}: expected KEY=VALUE, such as epochs=3.`);
    // A string setting keeps its text, since a directory may be called 12.
    const value = validateSetting(schemas, name, text) ? parseScalar(text) : text;
    const problem = validateSetting(schemas, name, value);
    if (problem) throw new Error(`--set ${assignment}: ${problem}.`);
    settings[name] = value;
  }
  return settings;
}

function parseScalar(text: string): SettingValue {
  if (text === 'true' || text === 'false') return text === 'true';
  return text.trim() !== '' && Number.isFinite(Number(text)) ? Number(text) : text;
}

/** Returns an error message if no schema has the setting `name`, or if one that has it rejects `value`. */
export function validateSetting(schemas: SettingsSchemas, name: string, value: unknown): string | undefined {
  const shapes = Object.values(schemas).map(({ shape }) => shape);
  const fields = shapes.flatMap((shape) => (Object.hasOwn(shape, name) ? [shape[name]] : []));
  if (fields.length === 0) {
    const names = [...new Set(shapes.flatMap(Object.keys))];
    const nearest = closest(name, names);
    const suggestion = distance(name, nearest) <= Math.max(2, name.length / 3) ? ` Did you mean ${nearest}?` : '';
    return `no such setting in ${Object.keys(schemas).join(' or ')}.${suggestion} The settings are ${names.join(', ')}`;
  }
  const [error] = fields.flatMap((field) => field.safeParse(value).error ?? []);
  return error && formatIssues(error);
}

/** Formats the first issues of a validation error on one line, each with its path. */
export function formatIssues(error: ZodError): string {
  return error.issues
    .slice(0, MAX_ISSUES)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message))
    .join('; ');
}
