import { closeSync, openSync, readSync } from 'node:fs';
import { open, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createDirectoryAtomically } from '@aspectgraph/files';
import { writeSafetensors } from '@aspectgraph/nn/write-safetensors';
import type { VectorRow } from './glove-text.ts';

export const VECTOR_FILES = { size: 'size.json', words: 'words.json', vectors: 'vectors.safetensors' } as const;

const ROWS_PER_WRITE = 4096;
const VALUES_PER_READ = 2 ** 20;

/** Appends the rows' values to the file at `path`, and returns their words. */
async function writeValues(
  rows: AsyncIterable<VectorRow>,
  path: string,
): Promise<{ words: string[]; dimension: number }> {
  const words: string[] = [];
  const pendingRows: Uint8Array[] = [];
  let dimension = 0;
  await using file = await open(path, 'a');
  for await (const { word, values } of rows) {
    // A copy, since a substring keeps its whole line in memory.
    words.push(Buffer.from(word).toString());
    dimension = values.length;
    if (pendingRows.push(new Uint8Array(values.buffer)) === ROWS_PER_WRITE) {
      await file.appendFile(Buffer.concat(pendingRows.splice(0)));
    }
  }
  await file.appendFile(Buffer.concat(pendingRows));
  return { words, dimension };
}

function* readValues(path: string): Generator<Float32Array> {
  const file = openSync(path, 'r');
  try {
    for (;;) {
      const chunk = new Float32Array(VALUES_PER_READ);
      const byteCount = readSync(file, chunk);
      if (byteCount === 0) return;
      yield chunk.subarray(0, byteCount / chunk.BYTES_PER_ELEMENT);
    }
  } finally {
    closeSync(file);
  }
}

/**
 * Writes `rows` to a new `directory`, with only their words in memory. The safetensors header needs the row count, so
 * the values go through a temporary file.
 */
export function writeVectors(rows: AsyncIterable<VectorRow>, directory: string): Promise<void> {
  return createDirectoryAtomically(directory, async (stagingDirectory, temporaryDirectory) => {
    const valuesPath = join(temporaryDirectory, 'values.f32');
    const { words, dimension } = await writeValues(rows, valuesPath);
    await writeFile(join(stagingDirectory, VECTOR_FILES.size), JSON.stringify({ width: dimension }));
    await writeFile(join(stagingDirectory, VECTOR_FILES.words), JSON.stringify(words));
    const tensors = new Map([['vectors', { shape: [words.length, dimension], values: () => readValues(valuesPath) }]]);
    await writeSafetensors(join(stagingDirectory, VECTOR_FILES.vectors), tensors);
  });
}
