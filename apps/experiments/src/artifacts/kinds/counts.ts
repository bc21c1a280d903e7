import { POLARITIES, type Dataset } from '@aspectgraph/datasets';
import { z } from 'zod';
import { datasetNameSchema, commonFields } from '../../config/schemas.ts';
import type { Output } from '../output/output.ts';

const SPLITS = ['train', 'validation', 'test'] as const;
/** The order of the paper's columns. */
const CLASSES = ['positive', 'negative', 'neutral'];

/** Sentence and aspect counts of each split. */
export const schema = z.strictObject({
  kind: z.literal('counts'),
  ...commonFields,
  datasets: z.array(datasetNameSchema).min(1),
  published: z.strictObject({
    source: z.string(),
    counts: z.partialRecord(
      datasetNameSchema,
      z.partialRecord(z.enum(SPLITS), z.record<z.ZodType<string, string>, z.ZodInt>(z.enum(POLARITIES), z.int())),
    ),
  }),
});

export const requires = { input: 'datasets' } as const;

/** Counts the loaded datasets, and adds the published counts in parentheses. */
export function build({ title, published }: z.infer<typeof schema>, datasets: Dataset[]): Output {
  const labels = datasets.flatMap((dataset) => dataset.labels ?? CLASSES);
  const classes = [...new Set([...CLASSES.filter((name) => labels.includes(name)), ...labels])];
  const lines = datasets.flatMap((dataset) =>
    SPLITS.flatMap((split) => {
      const sentences = dataset[split];
      if (!sentences) return [];
      const aspects = sentences.flatMap((sentence) => sentence.aspects);
      const counts = [
        { of: 'sentences', count: sentences.length, published: undefined },
        {
          of: 'sentences with 2+ aspects',
          count: sentences.filter((sentence) => sentence.aspects.length > 1).length,
          published: undefined,
        },
        ...classes.map((name) => ({
          of: name,
          count: aspects.filter(({ polarity }) => polarity === name).length,
          published: dataset.directory ? undefined : published.counts[dataset.name]?.[split]?.[name],
        })),
      ];
      return [{ dataset: dataset.name, split, counts }];
    }),
  );
  return {
    title,
    grid: [
      ['Data', 'Split', ...lines[0].counts.map(({ of }) => of[0].toUpperCase() + of.slice(1))],
      ...lines.map(({ dataset, split, counts }) => [
        dataset,
        split,
        ...counts.map(
          ({ count, published: publishedCount }) =>
            `${count}${publishedCount === undefined ? '' : ` (${publishedCount})`}`,
        ),
      ]),
    ],
    textColumnCount: 2,
    notes: [
      'Sentences, and aspects by polarity, counted from the files. Where there is no validation split, each run holds ' +
        'one out of the training sentences.',
      `In parentheses: the published count (${published.source}).`,
      ...datasets.flatMap(({ name, official, skipped }) => [
        ...(published.counts[name] ? [] : [`The paper has no numbers for ${name}.`]),
        ...(official || !published.counts[name] ? [] : [`The files of ${name} differ from the pinned ones.`]),
        ...Object.entries(skipped).map(([reason, aspects]) => `Aspects skipped in ${name}: ${aspects}, ${reason}.`),
      ]),
    ],
    data: lines.flatMap(({ dataset, split, counts }) => counts.map((entry) => ({ dataset, split, ...entry }))),
  };
}
