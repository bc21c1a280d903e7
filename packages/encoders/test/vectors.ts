import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRandom } from '@aspectgraph/nn';
import { resolveWordVectors } from '../src/word-vectors/resolve.ts';
import { loadWordVectors } from '../src/word-vectors/load.ts';

export const tempDirectory = mkdtempSync(join(tmpdir(), 'aspectgraph-vectors-'));
afterAll(() => rmSync(tempDirectory, { recursive: true }));

/** Writes a GloVe text file and resolves its vectors in a temporary cache. */
export function resolveVectorText(content, log = () => {}) {
  const path = join(tempDirectory, 'vectors.txt');
  writeFileSync(path, content);
  return resolveWordVectors(path, { cacheDir: join(tempDirectory, 'cache'), log });
}

/** Seeded 8-d vectors for these words in lowercase. */
export async function createRandomVectors(words) {
  const random = createRandom(1, 'vectors');
  const formatLine = (word) => [word, ...Array.from({ length: 8 }, () => random.normal().toFixed(3))].join(' ');
  return loadWordVectors(
    await resolveVectorText([...new Set(words.map((word) => word.toLowerCase()))].map(formatLine).join('\n')),
  );
}
