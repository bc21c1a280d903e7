import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, open, readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';

// Each download appends to a separate file, HASH.UUID.partial, so that processes can download the same model at once.
// Such a file is a prefix of the blob, so a later download can copy it whether or not its writer is still running.

/** A file of a hub model. `hash` is its SHA-256 if it is `large` (Git LFS), and its Git object id otherwise. */
export interface HubFile {
  path: string;
  size: number;
  hash: string;
  large: boolean;
}

/** Yields a file's bytes from `offset` to its end. */
export type Download = (offset: number) => AsyncIterable<Uint8Array>;

const PARTIAL_SUFFIX = '.partial';
// Longer than fetch's idle timeout, so no running download has a file this old.
const ABANDONED_AFTER_MS = 10 * 60 * 1000;

class InvalidContentError extends Error {}

async function listPartialFiles(root: string, hash: string): Promise<{ path: string; size: number; ageMs: number }[]> {
  const files = [];
  for (const name of existsSync(root) ? await readdir(root) : []) {
    const path = join(root, name);
    const stats = name.startsWith(hash) && name.endsWith(PARTIAL_SUFFIX) && (await stat(path).catch(() => undefined));
    if (stats) files.push({ path, size: stats.size, ageMs: Date.now() - stats.mtimeMs });
  }
  return files;
}

/** Deletes the partial files that no download has written to recently: those of `hash`, or by default all. */
export async function removeAbandonedFiles(root: string, hash = ''): Promise<void> {
  for (const { path, ageMs } of await listPartialFiles(root, hash)) {
    if (ageMs > ABANDONED_AFTER_MS) await rm(path, { force: true });
  }
}

/** Downloads and verifies `file`, resuming the longest partial file in `root`. After a failure, its partial file remains. */
export async function downloadBlob(root: string, blobPath: string, file: HubFile, download: Download): Promise<void> {
  await mkdir(dirname(blobPath), { recursive: true });
  const prefix = (await listPartialFiles(root, file.hash)).sort((a, b) => b.size - a.size).at(0);
  const partialPath = join(root, `${file.hash}.${randomUUID()}${PARTIAL_SUFFIX}`);
  // Its writer may have finished meanwhile.
  if (prefix) await copyFile(prefix.path, partialPath).catch(() => rm(partialPath, { force: true }));
  await removeAbandonedFiles(root, file.hash);
  try {
    await appendRemainder(partialPath, file, download);
    await rename(partialPath, blobPath).catch((error: NodeJS.ErrnoException) => {
      // A concurrent download has finished first, and removed the partial files.
      if (error.code !== 'ENOENT' || !existsSync(blobPath)) throw error;
    });
  } catch (error) {
    if (!(error instanceof InvalidContentError)) throw error;
    await rm(partialPath, { force: true });
    if (!prefix) throw error;
    await rm(prefix.path, { force: true });
    return downloadBlob(root, blobPath, file, download);
  }
  for (const { path } of await listPartialFiles(root, file.hash)) await rm(path, { force: true });
}

async function appendRemainder(path: string, file: HubFile, download: Download): Promise<void> {
  const hash = file.large ? createHash('sha256') : createHash('sha1').update(`blob ${file.size}\0`);
  let size = 0;
  function addChunk(chunk: Uint8Array): void {
    size += chunk.length;
    if (size > file.size) throw new InvalidContentError(`received more than its ${file.size} bytes`);
    hash.update(chunk);
  }

  const handle = await open(path, 'a+');
  try {
    for await (const chunk of handle.createReadStream({ start: 0, autoClose: false })) addChunk(chunk);
    for await (const chunk of size < file.size ? download(size) : []) {
      addChunk(chunk);
      await handle.appendFile(chunk);
    }
  } finally {
    await handle.close();
  }
  if (size < file.size) throw new InvalidContentError(`received ${size} of its ${file.size} bytes`);
  if (hash.digest('hex') !== file.hash) throw new InvalidContentError("its checksum differs from the hub's");
}
