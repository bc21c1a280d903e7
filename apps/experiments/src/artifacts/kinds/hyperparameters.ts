import { groups } from 'd3-array';
import { z } from 'zod';
import { datasetNameSchema, commonFields, modelNameSchema } from '../../config/schemas.ts';
import { getDisplaySettings, formatRowLabel, type NamedRun } from '../../runs/models/naming.ts';
import type { Output } from '../output/output.ts';
import { scalar, settingValues } from '../../common/setting-values.ts';
import { checkSettings, getSettingSchemas } from '../../config/settings.ts';
import type { ResolvedVariants } from '../shared/kind.ts';
import { describeCommand } from '../shared/notes.ts';

const lineSchema = z.strictObject({
  label: z.string().min(1),
  /** The displayed value is this setting, multiplied by `times`. */
  setting: z.string().optional(),
  times: z.number().optional(),
  /** The displayed value, if no setting determines it. */
  fixed: z.string().optional(),
  published: scalar.optional(),
});

/** The effective settings, resolved from the preset and `--set`. */
export const schema = z
  .strictObject({
    kind: z.literal('hyperparameters'),
    ...commonFields,
    datasets: z.array(datasetNameSchema).min(1),
    published: z.strictObject({ source: z.string() }),
    model: modelNameSchema,
    /** One column each. Their settings override the preset's. */
    variants: z.array(settingValues).min(1),
    lines: z.array(lineSchema).min(1),
  })
  .superRefine(({ model, variants, lines }, context) => {
    variants.forEach((settings, index) => checkSettings(model, settings, context, ['variants', index]));
    lines.forEach(({ setting, fixed }, index) => {
      if (setting === undefined ? fixed !== undefined : getSettingSchemas(model).has(setting)) return;
      context.addIssue({ code: 'custom', path: ['lines', index], message: `needs a setting of ${model}, or fixed` });
    });
  });

export const requires = { input: 'variants' } as const;

/** Builds `config.lines` and then one line per remaining setting, with the published values. */
export function build(config: z.infer<typeof schema>, resolved: ResolvedVariants): Output {
  const { title, published, model } = config;
  const undeclaredSettings = [...getSettingSchemas(model).keys()].filter(
    (name) => !config.lines.some(({ setting }) => setting === name),
  );
  const lines: z.infer<typeof lineSchema>[] = [
    ...config.lines,
    ...undeclaredSettings.map((name) => ({ label: name, setting: name })),
  ];
  const columns = resolved.variants.map((runs) => ({ label: formatRowLabel('{model}', runs), runs }));
  const formatValue = ({ setting, times, fixed }: z.infer<typeof lineSchema>, run: NamedRun): string => {
    const value = setting === undefined ? fixed : getDisplaySettings(run)[setting];
    return value === undefined ? 'not used' : String(times === undefined ? value : times * Number(value));
  };
  return {
    title,
    grid: [
      ['Hyperparameter', ...columns.map(({ label }) => label), 'Published'],
      ...lines.map((line) => [
        line.label,
        ...columns.map(({ runs }) => {
          const values = groups(runs, (run) => formatValue(line, run));
          if (values.length === 1) return values[0][0];
          return values
            .map(([value, matchingRuns]) => `${value} (${matchingRuns.map(({ dataset }) => dataset).join(', ')})`)
            .join('; ');
        }),
        String(line.published ?? ''),
      ]),
    ],
    textColumnCount: Infinity,
    notes: [
      `The settings that runs take on ${resolved.variants[0].map(({ dataset }) => dataset).join(', ')}.`,
      `Published: the paper's values, where it gives any (${published.source}).`,
      describeCommand(resolved),
    ],
    data: lines.flatMap((line) =>
      columns.flatMap(({ label, runs }) =>
        runs.map((run) => ({
          hyperparameter: line.label,
          setting: line.times === undefined ? line.setting : undefined,
          row: label,
          dataset: run.dataset,
          value: formatValue(line, run),
          published: line.published?.toString(),
          preset: resolved.preset,
        })),
      ),
    ),
  };
}
