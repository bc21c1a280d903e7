import { detectSubwordScheme } from '@aspectgraph/encoders/subwords';
import { groups, least } from 'd3-array';
import { z } from 'zod';
import { datasetNameSchema, rowsSchema, trainedFields } from '../../config/schemas.ts';
import { hashJson } from '../../common/hash.ts';
import type { ChartTitle } from '../output/chart.ts';
import type { Output } from '../output/output.ts';
import type { RecordedHypergraph, RunRecord } from '../../runs/record.ts';
import { describeModelSettings, describeRuns, createFigureTitle } from './notes.ts';
import { getRecords, type Results } from './results.ts';

const exampleSchema = z
  .strictObject({
    text: z.string().min(1),
    aspect: z.string().min(1),
    /** The dataset whose model processes it. */
    dataset: datasetNameSchema,
    /** The number of hyperedges in the paper. */
    published: z.int().positive().optional(),
  })
  .transform((example) => ({ ...example, key: hashJson([example.text, example.aspect]).slice(0, 16) }));
export type Example = z.infer<typeof exampleSchema>;

/** Schema fields of a config that displays the hypergraphs of example sentences, from the runs of one row. */
export const multiExampleFields = {
  ...trainedFields,
  rows: rowsSchema.refine((rows) => rows.length === 1, 'must contain exactly one row'),
  examples: z.array(exampleSchema).min(1),
};

/** The same fields with exactly one example, for a figure. */
export const singleExampleFields = { ...multiExampleFields, examples: z.array(exampleSchema).length(1) };

export interface ExampleHypergraph extends RecordedHypergraph {
  record: RunRecord;
}

export const NOT_RECORDED = 'not recorded';
export const NOT_RECORDED_NOTE =
  'A record has no hypergraph of a sentence if its run had no clusterer, if the sentence is too long for its encoder, ' +
  'or if it was trained before the sentence was declared.';

/**
 * Returns an example's hypergraph from the lowest seed of its dataset, or of any dataset if that has none. Word-start
 * markers are removed from the tokens.
 */
export function findHypergraph({ key, dataset }: Example, results: Results): ExampleHypergraph | undefined {
  const candidates = getRecords(results).filter(({ hypergraphs }) => hypergraphs?.[key]);
  const sameDataset = candidates.filter(({ spec }) => spec.dataset === dataset);
  const record = least(sameDataset.length > 0 ? sameDataset : candidates, ({ spec }) => spec.seed);
  const hypergraph = record?.hypergraphs?.[key];
  if (!record || !hypergraph) return undefined;
  const { isContinuation, stripMarker } = detectSubwordScheme(hypergraph.tokens);
  const tokens = hypergraph.tokens.map((token) => (isContinuation(token) ? token : stripMarker(token) || token));
  return { ...hypergraph, record, tokens };
}

/** Returns the tokens of each hyperedge. */
export function getHyperedgeTokens({ tokens, hyperedges }: RecordedHypergraph): string[][] {
  const nodes = [...tokens.keys()].filter((position) => hyperedges[position] >= 0);
  return groups(nodes, (position) => hyperedges[position]).map(([, members]) => members.map((index) => tokens[index]));
}

/** Returns one CSV row per token. */
export function createTokenRows({ tokens, hyperedges, record }: ExampleHypergraph): Output['data'] {
  return tokens.map((token, position) => ({
    position,
    token,
    hyperedge: hyperedges[position] < 0 ? undefined : hyperedges[position] + 1,
    trainedOn: record.spec.dataset,
    seed: record.spec.seed,
  }));
}

/**
 * Builds the figure of one example: the result of `buildFigure` with a table of the hyperedges, or a note that none was
 * recorded.
 */
export function buildExampleFigure(
  { title, examples: [example] }: { title: string; examples: Example[] },
  results: Results,
  buildFigure: (hypergraph: ExampleHypergraph, title: ChartTitle) => Pick<Output, 'chart' | 'data' | 'notes'>,
): Output {
  const hypergraph = findHypergraph(example, results);
  const input = `The input is "${example.text}" with the aspect "${example.aspect}".`;
  const createTable = (lines: string[][]): Pick<Output, 'title' | 'grid' | 'textColumnCount'> => ({
    title,
    grid: [['Hyperedge', 'Tokens'], ...lines],
    textColumnCount: Infinity,
  });
  if (!hypergraph) return { ...createTable([[NOT_RECORDED, '']]), notes: [input, NOT_RECORDED_NOTE], data: [] };

  const { dataset, seed } = hypergraph.record.spec;
  const singleRunResults = {
    ...results,
    rows: results.rows.map((row) => ({ ...row, records: [[hypergraph.record]] })),
  };
  const figure = buildFigure(hypergraph, createFigureTitle(title, singleRunResults));
  return {
    ...createTable(getHyperedgeTokens(hypergraph).map((tokens, index) => [String(index + 1), tokens.join(' ')])),
    ...figure,
    notes: [
      `${input} The model is that of ${dataset} and seed ${seed}, at the epoch that is best on validation.`,
      ...figure.notes,
      ...describeRuns(singleRunResults),
    ],
    settingNotes: describeModelSettings(singleRunResults),
  };
}
