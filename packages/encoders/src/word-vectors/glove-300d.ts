import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ZipFile } from 'node:zlib';
import { getModelCacheDirectory, getSnapshotDirectory, readRef } from '../hub/cache.ts';
import { isEnabled } from '../hub/environment.ts';
import { readGloveText, type VectorRow } from './glove-text.ts';

/** GloVe's 300-d vectors from Common Crawl. `source` is accepted in place of a file's path. */
export const GLOVE_300D = { source: 'glove.840B.300d', name: 'GloVe 300-d' } as const;

const REPOSITORY = 'stanfordnlp/glove';
const ARCHIVE_FILE = `${GLOVE_300D.source}.zip`;
const TEXT_FILE = `${GLOVE_300D.source}.txt`;

/** Returns the archive's path in the Hugging Face cache, after downloading it if necessary. */
export async function resolveGloveArchive(log: (line: string) => void): Promise<string> {
  const root = getModelCacheDirectory(REPOSITORY);
  const getArchivePath = (commit: string): string => join(getSnapshotDirectory(root, commit), ARCHIVE_FILE);
  const commit = await readRef(root, 'main');
  if (commit && existsSync(getArchivePath(commit))) return getArchivePath(commit);
  if (isEnabled('HF_HUB_OFFLINE'))
    throw new Error(`${ARCHIVE_FILE} is not cached in ${root}, and HF_HUB_OFFLINE is set.`);
  const { downloadHubFile } = await import('../hub/download.ts');
  return getArchivePath(await downloadHubFile({ name: REPOSITORY, revision: 'main', root, log }, ARCHIVE_FILE));
}

/** Yields the archive's vectors as it is decompressed. */
export async function* readGloveArchive(path: string): AsyncGenerator<VectorRow> {
  const zip = await ZipFile.open(path);
  try {
    const { size } = await zip.get(TEXT_FILE);
    yield* readGloveText(await zip.stream(TEXT_FILE, { maxSize: size }));
  } finally {
    await zip.close();
  }
}
