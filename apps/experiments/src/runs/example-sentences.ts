// The sentences that some tables display. A run stores no weights, so it analyzes them all while it has its model.
// They do not affect training, and are not part of the run key.
import { z } from 'zod';
import type { RunRecord } from './record.ts';

/** In both lists, `key` is a hash of the other fields. */
export const exampleSentencesSchema = z.object({
  /** Raw text whose aspects HGNN classifies. */
  cases: z.array(
    z.object({ key: z.string(), text: z.string(), aspects: z.array(z.object({ start: z.int(), end: z.int() })) }),
  ),
  /** Sentence and aspect pairs whose hypergraphs HyperABSA records. */
  examples: z.array(z.object({ key: z.string(), text: z.string(), aspect: z.string() })),
});

export type ExampleSentences = z.infer<typeof exampleSentencesSchema>;
export type CaseInput = ExampleSentences['cases'][number];
export type ExampleInput = ExampleSentences['examples'][number];

/** Returns the distinct `cases` and `examples` of experiment configs. */
export function collectExampleSentences(configs: ({ id: string } & Partial<ExampleSentences>)[]): ExampleSentences {
  const deduplicate = <Item extends { key: string }>(items: Item[]): Item[] => [
    ...new Map(items.map((item) => [item.key, item])).values(),
  ];
  return {
    cases: deduplicate(configs.flatMap(({ cases = [] }) => cases)),
    examples: deduplicate(configs.flatMap(({ examples = [] }) => examples)),
  };
}

export function listExampleKeys({ cases, examples }: ExampleSentences): string[] {
  return [...new Set([...cases, ...examples].map(({ key }) => key))];
}

/** Whether the run of `record` was given every sentence in `keys`. */
export function hasExampleKeys({ exampleKeys = [] }: RunRecord, keys: string[]): boolean {
  return keys.every((key) => exampleKeys.includes(key));
}
