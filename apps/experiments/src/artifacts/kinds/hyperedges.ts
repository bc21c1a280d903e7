import { z } from 'zod';
import type { Output } from '../output/output.ts';
import {
  findHypergraph,
  getHyperedgeTokens,
  NOT_RECORDED,
  createTokenRows,
  NOT_RECORDED_NOTE,
  multiExampleFields,
} from '../shared/examples.ts';
import { describeRuns, describeSource } from '../shared/notes.ts';
import type { Results } from '../shared/results.ts';

/** The hyperedges of example sentences. */
export const schema = z.strictObject({ kind: z.literal('hyperedges'), ...multiExampleFields });

export const requires = { input: 'runs', recordField: 'hypergraphs' } as const;

/** Builds one line per example, with the tokens of each hyperedge in brackets. */
export function build({ title, published, examples }: z.infer<typeof schema>, results: Results): Output {
  const lines = examples.map((example, index) => ({
    ...example,
    number: index + 1,
    hypergraph: findHypergraph(example, results),
  }));
  return {
    title,
    grid: [
      ['No.', 'Sentence', 'Aspect', 'Hyperedges', 'Trained on', 'Count'],
      ...lines.map(({ number, text, aspect, hypergraph, published: publishedCount }) => {
        const hyperedges = hypergraph && getHyperedgeTokens(hypergraph).map((tokens) => `[${tokens.join(' ')}]`);
        return [
          String(number),
          text,
          aspect,
          hyperedges?.join(' ') ?? NOT_RECORDED,
          hypergraph ? `${hypergraph.record.spec.dataset}, seed ${hypergraph.record.spec.seed}` : '',
          [hyperedges?.length, publishedCount && `(${publishedCount})`].filter(Boolean).join(' '),
        ];
      }),
    ],
    textColumnCount: 5,
    notes: [
      'The tokens of each hyperedge, at the epoch that is best on validation. The input ends with the aspect again. ' +
        "A sentence is read by the model of its own dataset, or by another's if there is none.",
      describeSource('In parentheses: how many hyperedges the paper lists', published, results),
      ...(lines.every(({ hypergraph }) => hypergraph) ? [] : [NOT_RECORDED_NOTE]),
      ...describeRuns(results),
    ],
    data: lines.flatMap(({ number, aspect, hypergraph }) =>
      (hypergraph ? createTokenRows(hypergraph) : []).map((line) => ({ example: number, aspect, ...line })),
    ),
  };
}
