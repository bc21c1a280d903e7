import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The directory of the weights in this package. */
export const BUNDLED_PARSER_DIRECTORY = fileURLToPath(new URL('../model', import.meta.url));

export const PARSER_FILES = { description: 'parser.json', weights: 'parser.safetensors' } as const;

/** Returns the SHA-256 of a parser's files. Parsers with different revisions may produce different trees. */
export async function parserRevision(directory = BUNDLED_PARSER_DIRECTORY): Promise<string> {
  const hash = createHash('sha256');
  for (const name of Object.values(PARSER_FILES)) hash.update(await readFile(join(directory, name)));
  return hash.digest('hex');
}
