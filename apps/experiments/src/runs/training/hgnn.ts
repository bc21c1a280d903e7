import type { Hgnn, HgnnInput } from '@aspectgraph/hybrid-graph';
import { hgnnSpec } from '@aspectgraph/models/specs/hgnn';
import { predict } from '@aspectgraph/training';
import { flatGroup, sort, sum } from 'd3-array';
import type { CaseInput } from '../example-sentences.ts';
import type { Outcome } from '../record.ts';
import { fitRun, roundForRecord, type RunOptions } from './fit-run.ts';
import type { TrainingSession } from './session.ts';

/** Trains HGNN, and records its attention by edge type and its predictions for the cases. */
export async function fitHgnn(session: TrainingSession<HgnnInput, Hgnn>, options: RunOptions): Promise<Outcome> {
  const { model, examples, inputs } = session;
  // Cases are raw text, so only a model that was trained on the parser's trees analyzes them.
  const cases = inputs.settings.trees === 'parser' ? (options.exampleSentences?.cases ?? []) : [];
  const outcome = await fitRun(session, { ...options, restoreBest: true });
  const testInputs = examples.test.map(({ input }) => input);
  return {
    ...outcome,
    attention: summarizeAttention(model, testInputs),
    ...(cases.length > 0 && { cases: await predictCases(model, cases) }),
  };
}

/** The last layer's mean attention weight for each edge type. */
function summarizeAttention(model: Hgnn, inputs: HgnnInput[]): Outcome['attention'] {
  const messages = model.attention(inputs).flatMap((layers) => layers.at(-1) ?? []);
  const summaries = flatGroup(messages, ({ type }) => type).map(([type, group]) => ({
    type,
    mean: roundForRecord(sum(group, ({ weight }) => weight) / group.length),
    messages: group.length,
  }));
  return sort(summaries, ({ type }) => type);
}

async function predictCases(model: Hgnn, cases: CaseInput[]): Promise<Outcome['cases']> {
  const { parseTexts } = await import('./parse.ts');
  const trees = await parseTexts(cases.map(({ text }) => text));
  const probabilitiesByKey: Outcome['cases'] = {};
  for (const [index, { key, text, aspects }] of cases.entries()) {
    const rows = await predict(model, hgnnSpec.createInputs(model, { text, aspects, tree: trees[index] }));
    probabilitiesByKey[key] = rows.map((row) => row.map(roundForRecord));
  }
  return probabilitiesByKey;
}
