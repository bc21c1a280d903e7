import type { Dataset, Tree } from '@aspectgraph/datasets';
import { loadParser } from '@aspectgraph/parser';
import { replaceTrees } from './trees.ts';

const parsedDatasets = new WeakMap<Dataset, Dataset>();

/** Parses `texts` with the bundled parser on the active backend. */
export async function parseTexts(texts: string[]): Promise<Tree[]> {
  return withParser((parse) => parse(texts));
}

/** Returns `dataset` with the bundled parser's trees. The result is cached for later runs. */
export async function parseDataset(dataset: Dataset): Promise<Dataset> {
  const result =
    parsedDatasets.get(dataset) ??
    (await withParser((parse) => replaceTrees(dataset, (sentences) => parse(sentences.map(({ text }) => text)))));
  parsedDatasets.set(dataset, result);
  return result;
}

async function withParser<Result>(use: (parse: (texts: string[]) => Tree[]) => Result): Promise<Result> {
  const parser = await loadParser();
  try {
    return use((texts) => parser.parseTexts(texts));
  } finally {
    parser.dispose();
  }
}
