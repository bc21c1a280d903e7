import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { getErrorMessage } from '@aspectgraph/messages';
import { BLANK, Embedding, openSafetensors, restoreWeights, saveWeights, variablesIn } from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';
import { z } from 'zod';
import type { Vocabulary } from './features.ts';
import { PARSER_FILES, BUNDLED_PARSER_DIRECTORY } from './files.ts';
import { createLayers, type Network, type Sizes } from './network.ts';
import { Parser } from './parser.ts';

const FORMAT = 1;

const sizeSchema = z.int().min(1).max(4096);
const namesSchema = z.array(z.string()).min(1);
const configSchema = z.object({
  format: z.literal(FORMAT, { error: `this version reads parser format ${FORMAT} only` }),
  sizes: z.object({
    word: sizeSchema,
    spelling: sizeSchema,
    units: sizeSchema,
    layers: sizeSchema,
    arc: sizeSchema,
    relation: sizeSchema,
  }),
  vocabulary: z.object({ words: namesSchema, spellings: namesSchema, tags: namesSchema, relations: namesSchema }),
});

/** Loads a parser onto the active backend. Default: the bundled English parser. */
export async function loadParser(directory = BUNDLED_PARSER_DIRECTORY): Promise<Parser> {
  const { sizes, vocabulary } = await readConfig(join(directory, PARSER_FILES.description));
  const path = join(directory, PARSER_FILES.weights);
  const file = openSafetensors(path);
  const layers = createLayers(sizes, vocabulary, BLANK);
  try {
    restoreWeights(path, layers);
    return new Parser({ layers, words: new Embedding(file.read('words') as tf.Tensor2D) }, vocabulary);
  } catch (error) {
    tf.dispose(variablesIn(layers));
    throw error;
  } finally {
    file.close();
  }
}

async function readConfig(path: string): Promise<z.infer<typeof configSchema>> {
  try {
    return configSchema.parse(JSON.parse(await readFile(path, 'utf8')));
  } catch (cause) {
    const reason = cause instanceof z.ZodError ? z.prettifyError(cause) : getErrorMessage(cause);
    throw new Error(`Cannot read ${path}: ${reason}`, { cause });
  }
}

/** Writes a parser in float16. An existing one in `directory` is unchanged until both new files are complete. */
export async function saveParser(
  directory: string,
  { network, sizes, vocabulary }: { network: Network; sizes: Sizes; vocabulary: Vocabulary },
): Promise<void> {
  const getPartialPath = (name: string): string => join(directory, `${name}.partial`);
  await mkdir(directory, { recursive: true });
  const words = network.words.getTable();
  await saveWeights(getPartialPath(PARSER_FILES.weights), { ...network.layers, words }, 'F16').finally(() =>
    words.dispose(),
  );
  await writeFile(
    getPartialPath(PARSER_FILES.description),
    `${JSON.stringify({ format: FORMAT, sizes, vocabulary })}\n`,
  );
  for (const name of Object.values(PARSER_FILES)) await rename(getPartialPath(name), join(directory, name));
}
