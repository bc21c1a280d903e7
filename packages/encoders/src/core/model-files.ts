import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { readJsonFile } from './json-file.ts';

/** The files of a saved model, under transformers' names. */
export const MODEL_FILES = {
  config: 'config.json',
  tokenizerConfig: 'tokenizer_config.json',
  tokenizer: 'tokenizer.json',
  weights: 'model.safetensors',
} as const;

/** The files that replace tokenizer.json in older repositories. */
export const VOCABULARY_FILES = {
  wordPiece: 'vocab.txt',
  deberta: 'spm.model',
  xlmRoberta: 'sentencepiece.bpe.model',
} as const;

/** It is read only with one of `VOCABULARY_FILES`. */
export const ADDED_TOKENS_FILE = 'added_tokens.json';

const INDEX_SUFFIX = '.index.json';

/** The alternatives for each required file, in order of preference. */
const REQUIRED_FILES = {
  config: [MODEL_FILES.config],
  tokenizer: [MODEL_FILES.tokenizer, ...Object.values(VOCABULARY_FILES)],
  weights: [MODEL_FILES.weights, 'pytorch_model.bin'].flatMap((file) => [file, file + INDEX_SUFFIX]),
};

/** Returns the name of the preferred file for `role` in `directory`, or the default name if it has none. */
export function findModelFile(directory: string, role: keyof typeof REQUIRED_FILES): string {
  return REQUIRED_FILES[role].find((file) => existsSync(join(directory, file))) ?? MODEL_FILES[role];
}

/** Selects the files to read, apart from config.json and shards. Throws if `fileNames` lacks a required file. */
export function selectModelFiles(
  model: string,
  fileNames: readonly string[],
): { tokenizerFiles: string[]; weightsFile: string } {
  const [, tokenizerFile, weightsFile] = Object.values(REQUIRED_FILES).map((alternatives) => {
    const match = alternatives.find((file) => fileNames.includes(file));
    if (match) return match;
    const hint =
      alternatives === REQUIRED_FILES.tokenizer
        ? ` Write ${MODEL_FILES.tokenizer} in Python with AutoTokenizer.from_pretrained(MODEL).save_pretrained(DIRECTORY), ` +
          'beside the weights, and use that directory.'
        : '';
    throw new Error(`${model} has no ${alternatives.join(' and no ')}.${hint}`);
  });
  const optionalFiles = [
    MODEL_FILES.tokenizerConfig,
    ...(tokenizerFile === MODEL_FILES.tokenizer ? [] : [ADDED_TOKENS_FILE]),
  ];
  return { tokenizerFiles: [...optionalFiles.filter((file) => fileNames.includes(file)), tokenizerFile], weightsFile };
}

// A shard's name becomes a path and a URL, so it must be a plain file name.
const indexSchema = z.object({
  weight_map: z.record(z.string(), z.string().regex(/^\w[\w.-]*$/, 'expected a file name without a directory')),
});

export const isShardIndex = (weightsFile: string): boolean => weightsFile.endsWith(INDEX_SUFFIX);

/** The files that the index `weightsFile` names. Empty if the checkpoint is not sharded. */
export async function listShards(directory: string, weightsFile: string): Promise<string[]> {
  if (!isShardIndex(weightsFile)) return [];
  const { weight_map } = await readJsonFile(join(directory, weightsFile), indexSchema);
  return [...new Set(Object.values(weight_map))].sort();
}

/** Throws if one of `shards` is not among `fileNames`. */
export function assertShardsExist(model: string, shards: readonly string[], fileNames: readonly string[]): void {
  const missing = shards.find((file) => !fileNames.includes(file));
  if (missing) throw new Error(`${model} has no ${missing}, which the index of its weights names.`);
}

/** Whether `directory` has every required file, and every shard. */
export async function hasRequiredFiles(directory: string): Promise<boolean> {
  const hasFile = (file: string): boolean => existsSync(join(directory, file));
  return (
    Object.values(REQUIRED_FILES).every((alternatives) => alternatives.some(hasFile)) &&
    (await listShards(directory, findModelFile(directory, 'weights'))).every(hasFile)
  );
}
