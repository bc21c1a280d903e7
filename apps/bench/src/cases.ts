import { hgnnSettings } from '@aspectgraph/hybrid-graph/settings';

export const WORKLOADS = [
  'hyperabsa-train',
  'hgnn-train',
  'hyperabsa-predict',
  'analyze',
  'one-text',
  'many-texts',
] as const;
export type Workload = (typeof WORKLOADS)[number];

export const SIZES = ['small', 'base', 'narrow'] as const;
export const LENGTHS = ['short', 'long'] as const;
export const MODES = ['stock', 'tuned', 'sorted', 'compiled'] as const;
export type Mode = (typeof MODES)[number];

export interface Case {
  work: Workload;
  size: (typeof SIZES)[number];
  length: (typeof LENGTHS)[number];
}

export const isTraining = (work: Workload): boolean => work.endsWith('-train');

/** The sentences in a text. */
export const SENTENCES_PER_TEXT = { short: 1, long: 8 };

/** A base encoder's 12 layers with almost no arithmetic. As on a GPU, the host's work then sets the speed. */
export const NARROW_ENCODER = { layerCount: 12, hiddenSize: 24, headCount: 2 };

/** HGNN's LSTM is narrowed with its encoder. */
export const getLstmWidth = ({ size }: Pick<Case, 'size'>): number =>
  size === 'narrow' ? NARROW_ENCODER.hiddenSize / 2 : hgnnSettings.parse({}).lstmWidth;

/** HGNN-BERT has its own paper's encoder. */
export function getEncoderName({ work, size }: Case): string {
  if (size === 'small') return 'sentence-transformers/all-MiniLM-L6-v2';
  return work === 'hgnn-train' ? 'google-bert/bert-base-uncased' : 'FacebookAI/roberta-base';
}

/**
 * Every work with the small and the base encoder on short texts, and with the small one on long texts. Training also
 * has the narrow one. Commands get one case each.
 */
export const CASES: Case[] = WORKLOADS.flatMap((work): Case[] => {
  const first = { work, size: 'small', length: 'short' } as const;
  if (work.endsWith('-text') || work.endsWith('-texts')) return [first];
  const cases: Case[] = [first, { ...first, size: 'base' }, { ...first, length: 'long' }];
  return isTraining(work) ? [...cases, { ...first, size: 'narrow' }] : cases;
});

/** The cases that match one of the named works, one of the named sizes and one of the named lengths. */
export function selectCases(names: readonly string[]): Case[] {
  const axes: (readonly string[])[] = [WORKLOADS, SIZES, LENGTHS];
  const unknown = names.find((name) => !axes.flat().includes(name));
  if (unknown) throw new Error(`--only ${unknown}: choose from ${axes.flat().join(', ')}.`);
  const cases = CASES.filter(({ work, size, length }) =>
    [work, size, length].every((value, axis) => names.includes(value) || !names.some((n) => axes[axis].includes(n))),
  );
  if (cases.length === 0) throw new Error(`No case is ${names.join(' and ')}.`);
  return cases;
}
