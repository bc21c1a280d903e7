import { pluralize } from '@aspectgraph/messages';
import { groups, max, median, min } from 'd3-array';
import { z } from 'zod';
import { datasetNameSchema, modelNameSchema, trainedFields } from '../../config/schemas.ts';
import type { Output } from '../output/output.ts';
import { describeSettings, settingValues } from '../../common/setting-values.ts';
import { checkSettings } from '../../config/settings.ts';
import type { Timing } from '../../runs/timing.ts';
import { joinDistinct } from '../../common/format.ts';
import { describeCommand } from '../shared/notes.ts';

const measureSchema = z.enum(['run', 'epoch', 'inference']);
type Measure = z.infer<typeof measureSchema>;

const MEASURE_DESCRIPTIONS: Record<Measure, string> = {
  run: 'A run is every epoch, each with its scoring of the validation and test splits, in minutes:seconds.',
  epoch: 'An epoch is its training steps alone.',
  inference: 'Inference is the prediction of the test split.',
};

/** In seconds. */
const publishedTimesSchema = z
  .partialRecord(datasetNameSchema, z.partialRecord(measureSchema, z.number().positive()))
  .default({});

const methodSchema = z
  .strictObject({
    id: z.string().min(1),
    label: z.string().min(1),
    model: modelNameSchema,
    settings: settingValues.default({}),
    published: publishedTimesSchema,
  })
  .superRefine(({ model, settings }, context) => checkSettings(model, settings, context, ['settings']));

/** Running times of methods. The command measures them itself, and uses no stored run. */
export const schema = z.strictObject({
  kind: z.literal('times'),
  ...trainedFields,
  /** The hardware of the published times. */
  publishedOn: z.string().min(1),
  measures: z.array(measureSchema).min(1),
  methods: z
    .array(methodSchema)
    .min(1)
    .refine((methods) => new Set(methods.map(({ id }) => id)).size === methods.length, 'two methods have the same id'),
  /** Published rows that are not measured. */
  quoted: z.array(z.strictObject({ label: z.string().min(1), published: publishedTimesSchema })).default([]),
});

export const requires = { input: 'timing' } as const;

/** Builds one line per method, with the median of its rounds and the published time. */
export function build(config: z.infer<typeof schema>, timing: Timing): Output {
  const { title, published, publishedOn, measures, methods, quoted } = config;
  const { measurements, preset, hardware, threads, backend } = timing;
  const columns = groups(measurements, ({ dataset }) => dataset).flatMap(([dataset, [{ officialData }]]) =>
    measures.map((name) => ({ dataset, officialData, measure: name })),
  );
  const lines = [
    ...methods
      .map((method) => ({ ...method, samples: measurements.filter(({ method: id }) => id === method.id) }))
      .filter(({ samples }) => samples.length > 0),
    ...quoted.map((row) => ({ ...row, label: `${row.label} (quoted)`, samples: [] })),
  ].map(({ label, samples, published: publishedSeconds }) => ({
    label: samples.at(0)?.label ?? label,
    measured: samples.length > 0,
    cells: columns.map(({ dataset, officialData, measure: name }) => {
      const measurement = samples.find((sample) => sample.dataset === dataset);
      const times = (measurement?.rounds ?? []).map((throughput) => throughput[`${name}Seconds`]);
      return {
        dataset,
        measure: name,
        measurement,
        times,
        published: officialData ? publishedSeconds[dataset]?.[name] : undefined,
      };
    }),
  }));
  const visibleLines = lines.filter(({ measured, cells }) => measured || cells.some((cell) => cell.published));
  const cells = visibleLines.flatMap(({ label, cells }) => cells.map((cell) => ({ label, ...cell })));
  const throughputs = measurements.flatMap(({ rounds }) => rounds);
  const maxSlowdown = max(cells, ({ times }) => (max(times) ?? NaN) / (min(times) ?? NaN) - 1) ?? 0;

  return {
    title,
    grid: [
      ['Method', ...columns.map(({ dataset, measure: name }) => `${dataset} ${name}`)],
      ...visibleLines.map(({ label, cells }) => [
        label,
        ...cells.map(({ measure: name, measurement, times, published: publishedSeconds }) => {
          const measuredText = measurement && (formatSeconds(median(times), name) ?? 'failed');
          return (
            [measuredText, publishedSeconds && `(${formatSeconds(publishedSeconds, name, 0)})`]
              .filter(Boolean)
              .join(' ') || '-'
          );
        }),
      ]),
    ],
    textColumnCount: 1,
    rankingValues: visibleLines.map(({ cells }) => cells.map(({ times }) => median(times, (seconds) => -seconds))),
    notes: [
      `${measures.map((name) => MEASURE_DESCRIPTIONS[name]).join(' ')} Loading, parsing and tokenizing are left out.`,
      `Each time is scaled up from a sample: ${pluralize(max(throughputs, ({ timedSteps }) => timedSteps) ?? 0, 'training step')}, spread ` +
        'evenly over the lengths of the batches, and a few batches of predictions. Methods of one model get the same batches.',
      `The methods took turns in one process, and a time is the median of ${pluralize(max(cells, ({ times }) => times.length) ?? 0, 'round')}. ` +
        `A cell's slowest round took at most ${(100 * maxSlowdown).toFixed(0)}% longer than its fastest.`,
      ...(published && cells.some((cell) => cell.published)
        ? [`In parentheses: the published time (${published.source}), with ${published.encoder} on ${publishedOn}.`]
        : []),
      ...(visibleLines.some(({ measured }) => !measured)
        ? ['A quoted row has only the published times: we do not run it.']
        : []),
      ...measurements.flatMap(({ label, dataset, failure }) =>
        failure ? [`${label} failed on ${dataset}: ${failure}`] : [],
      ),
      `${describeCommand(timing)} Encoder: ${joinDistinct(measurements.map(({ encoder }) => encoder))}. ` +
        `Epochs: ${joinDistinct(throughputs.map(({ epochs }) => epochs))}.`,
      `Hardware: ${hardware}, ${pluralize(threads, 'thread')}. Backend: ${backend}.`,
    ],
    data: cells.map(({ label, dataset, measure: name, measurement, times, published: publishedSeconds }) => ({
      row: label,
      dataset,
      measure: name,
      seconds: median(times)?.toFixed(3),
      fastest: min(times)?.toFixed(3),
      slowest: max(times)?.toFixed(3),
      rounds: times.length,
      published: publishedSeconds,
      ...(measurement && { preset, encoder: measurement.encoder, hardware, threads, backend }),
      ...(measurement && { overrides: describeSettings(timing.overrides) }),
    })),
  };
}

/** Formats a run as `11:31.0`, and other measures as `41.00 s`. */
function formatSeconds(
  seconds: number | undefined,
  name: Measure,
  decimals = name === 'run' ? 1 : 2,
): string | undefined {
  if (seconds === undefined) return undefined;
  if (name !== 'run') return `${seconds.toFixed(decimals)} s`;
  const total = Number(seconds.toFixed(decimals));
  const remainingSeconds = total % 60;
  return `${Math.floor(total / 60)}:${remainingSeconds < 10 ? '0' : ''}${remainingSeconds.toFixed(decimals)}`;
}
