import type { Polarity, Sentence } from './text/sentence.ts';

/** The published benchmarks, in the order of the papers' tables. */
export const BENCHMARKS = ['lap14', 'rest14', 'mams'] as const;

/** The names that `loadDataset` accepts: the benchmarks and the bundled sample. */
export const DATASET_NAMES = [...BENCHMARKS, 'sample'] as const;

export type BenchmarkName = (typeof BENCHMARKS)[number];
export type DatasetName = (typeof DATASET_NAMES)[number];

export interface Splits<Label extends string = Polarity> {
  train: Sentence<Label>[];
  validation: Sentence<Label>[];
  test: Sentence<Label>[];
}

export interface Dataset<Label extends string = string> {
  name: string;
  /** The classes in index order. Default: `POLARITIES`. */
  labels?: readonly Label[];
  /** The absolute path of a user's dataset. */
  directory?: string;
  /** A SHA-256 that covers every byte that was read, and which split it went to. */
  checksum: string;
  /** Whether these are a benchmark's pinned files, byte for byte, so that published scores are comparable. */
  official: boolean;
  train: Sentence<Label>[];
  /** Only where the dataset comes with one. */
  validation?: Sentence<Label>[];
  test: Sentence<Label>[];
  /** The number of omitted aspects, by reason. */
  skipped: Record<string, number>;
}
