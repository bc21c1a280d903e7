export { DatasetUnavailableError } from './cache.ts';
export { BENCHMARKS, DATASET_NAMES } from './dataset.ts';
export type { BenchmarkName, Dataset, DatasetName, Splits } from './dataset.ts';
export type { ReadOptions, Skip } from './formats/reader.ts';
export { loadDataset, type LoadOptions } from './load-dataset.ts';
export { readDataset } from './read-dataset.ts';
export { POLARITIES, type Aspect, type Polarity, type Sentence } from './sentence.ts';
export { splitDataset } from './split-dataset.ts';
