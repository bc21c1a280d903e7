import { copyFile, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { openSafetensors } from '@aspectgraph/nn';
import { DisposalGuard } from '@aspectgraph/nn/disposal';
import { z } from 'zod';
import { rememberByWord } from '../core/word-cache.ts';
import { readJsonFile } from '../core/json-file.ts';
import { resolveWordVectors, type WordVectorFiles } from './resolve.ts';
import { VECTOR_FILES } from './write.ts';

/** Frozen word vectors. They stay on disk, and a row is read on demand. */
export interface WordVectors {
  readonly dimension: number;
  /** In the source's order, which for GloVe is most frequent first. */
  readonly words: readonly string[];
  /** The concatenated vectors. A word is looked up unchanged, then in lowercase. An unknown word gets zeros. */
  lookup(words: readonly string[]): Float32Array;
  /** Copies them into a directory that `loadWordVectors({ directory })` opens. */
  save(directory: string): Promise<void>;
  dispose(): void;
}

/** The default vectors lack single letters and clitics: about one word in twenty of a review, "n't" among them. */
// prettier-ignore
const SUBSTITUTES = new Map([
  ["n't", 'not'], ["'s", 'is'], ["'m", 'am'], ["'re", 'are'], ["'ve", 'have'], ["'ll", 'will'], ["'d", 'would'],
  ['a', 'an'], ['i', 'me'],
]);

// z.array would take longer than parsing the file.
const wordListSchema = z.custom<string[]>(
  (value) => Array.isArray(value) && value.every((word) => typeof word === 'string'),
  'expected a list of words',
);

/** Indexing every word takes as long as this many linear searches, which one short text does not need. */
const SEARCHES_BEFORE_INDEX = 64;

function createRowFinder(words: readonly string[]): (word: string) => number | undefined {
  const index = new Map<string, number>();
  let searchCount = 0;
  return (word) => {
    if (++searchCount === SEARCHES_BEFORE_INDEX) for (let row = words.length; row-- > 0;) index.set(words[row], row);
    const row = searchCount < SEARCHES_BEFORE_INDEX ? words.indexOf(word) : index.get(word);
    return row === -1 ? undefined : row;
  };
}

/** Opens the vectors of a GloVe text file, the result of `resolveWordVectors`, or by default GloVe's 100-d ones. */
export async function loadWordVectors(source?: string | Pick<WordVectorFiles, 'folder'>): Promise<WordVectors> {
  const { folder: directory } = typeof source === 'object' ? source : await resolveWordVectors(source);
  const words = await readJsonFile(join(directory, VECTOR_FILES.words), wordListSchema);
  const findRow = createRowFinder(words);
  const file = openSafetensors(join(directory, VECTOR_FILES.vectors));
  const [rowCount, dimension] = file.shapes.get('vectors') ?? [];
  if (rowCount !== words.length) {
    file.close();
    throw new Error(`Cannot read ${directory}: it has ${words.length} words and ${rowCount ?? 'no'} vectors.`);
  }

  const getVector = rememberByWord((word) => {
    const lowercased = word.toLowerCase().replaceAll('’', "'");
    const row = findRow(word) ?? findRow(lowercased) ?? findRow(SUBSTITUTES.get(lowercased) ?? lowercased);
    return row === undefined ? [] : file.readRow('vectors', row);
  });

  const disposal = new DisposalGuard('The word vector table');
  return {
    dimension,
    words,
    lookup(queryWords) {
      disposal.assertNotDisposed();
      const values = new Float32Array(queryWords.length * dimension);
      queryWords.forEach((word, index) => values.set(getVector(word), index * dimension));
      return values;
    },
    async save(outputDirectory) {
      disposal.assertNotDisposed();
      await mkdir(outputDirectory, { recursive: true });
      for (const name of Object.values(VECTOR_FILES))
        await copyFile(join(directory, name), join(outputDirectory, name));
    },
    dispose: () => disposal.dispose(file.close),
  };
}
