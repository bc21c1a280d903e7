import { isAbsolute } from 'node:path';
import { DATASET_NAMES } from '@aspectgraph/datasets';
import { z } from 'zod';
import { isDatasetName } from '../common/dataset-source.ts';
import { filterSettings, settingValues, type SettingValues } from '../common/setting-values.ts';
import { DEFAULT_MODEL, MODELS } from '../runs/models/registry.ts';
import { checkSettings, getDefaultSettings } from './settings.ts';

export const datasetNameSchema: z.ZodType<string, string> = z.enum(DATASET_NAMES);

/** A name, or a directory that `parseUserConfig` has resolved. */
export const datasetSourceSchema = z
  .string()
  .refine((source) => isDatasetName(source) || isAbsolute(source), `expected one of ${DATASET_NAMES.join(', ')}`);

const percent = z.number().min(0).max(100);

/** The fields of every experiment config. */
export const commonFields = {
  title: z.string().min(1),
  aliases: z.array(z.string()).default([]),
  /** Sentences that follow the generated notes. */
  remarks: z.array(z.string()).default([]),
};

const source = z.strictObject({ source: z.string(), encoder: z.string() });
/** The citation of the published numbers, and their encoder. */
export type PublishedSource = z.infer<typeof source>;

/** The fields of a config that is built from runs. */
export const trainedFields = {
  ...commonFields,
  datasets: z.array(datasetSourceSchema).min(1),
  published: source.optional(),
};

export const modelNameSchema = z
  .string()
  .refine((name) => Object.hasOwn(MODELS, name), {
    error: () => `expected one of ${Object.keys(MODELS).join(', ')}, or a .ts or .js file`,
    abort: true,
  })
  .default(DEFAULT_MODEL);

const publishedScores = z.partialRecord(
  datasetNameSchema,
  z.strictObject({ accuracy: percent, macroF1: percent, auc: z.number().min(0).max(1) }).partial(),
);

/** A row of a paper's table that we do not train. `source` is the work that its model or its numbers come from. */
export const quotedRowSchema = z.strictObject({
  label: z.string().min(1),
  source: z.string().min(1),
  published: publishedScores,
});
export type QuotedRow = z.infer<typeof quotedRowSchema>;

const rowSchema = z
  .strictObject({
    id: z.string().regex(/^[a-z0-9.-]+$/),
    /** `{model}` is replaced by the title of the trained model. */
    label: z.string().min(1),
    model: modelNameSchema,
    settings: settingValues.default({}),
    published: publishedScores.default({}),
  })
  .superRefine(({ model, settings }, context) => checkSettings(model, settings, context, ['settings']));
export type Row = z.infer<typeof rowSchema>;

/** A table's rows. A setting that only some rows of a model specify takes its default in that model's other rows. */
export const rowsSchema = z
  .array(rowSchema)
  .min(1)
  .refine((rows) => new Set(rows.map(({ id }) => id)).size === rows.length, 'two rows have the same id')
  .refine((rows) => new Set(rows.map(getLabelKey)).size === rows.length, 'two rows have the same label')
  // Otherwise a preset could change what a row's label means.
  .transform((rows) => rows.map((row) => ({ ...row, settings: { ...getVariedDefaults(rows, row), ...row.settings } })));

function getLabelKey({ label, model, settings }: Row): string {
  return label.replaceAll('{model}', `${model} ${settings.encoder}`);
}

function getVariedDefaults(rows: Row[], { model }: Row): SettingValues {
  return filterSettings(getDefaultSettings(model), (name) =>
    rows.some((row) => row.model === model && name in row.settings),
  );
}
