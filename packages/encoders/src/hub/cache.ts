import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, stat, symlink } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { writeFileAtomically } from '@aspectgraph/files';
import { downloadBlob, type Download, type HubFile } from './blob.ts';
import { getCacheDirectory } from './environment.ts';

// The Hugging Face cache, as Python's huggingface_hub lays it out. For each model:
//   blobs/HASH               a file's bytes
//   snapshots/COMMIT/FILE    a link to a blob
//   refs/BRANCH              the commit that a branch or tag resolved to

export const COMMIT = /^[0-9a-f]{40}$/;

/** The cache directory of one model. */
export function getModelCacheDirectory(name: string, cacheDir?: string): string {
  return join(getCacheDirectory(cacheDir), ['models', ...name.split('/')].join('--'));
}

/** The directory of one commit's files. */
export function getSnapshotDirectory(root: string, commit: string): string {
  return join(root, 'snapshots', commit);
}

/** The commit that `revision` resolved to when it was last downloaded. */
export async function readRef(root: string, revision: string): Promise<string | undefined> {
  if (COMMIT.test(revision)) return revision;
  const path = join(root, 'refs', revision);
  const commit = existsSync(path) ? (await readFile(path, 'utf8')).trim() : '';
  return COMMIT.test(commit) ? commit : undefined;
}

/** Records the commit that a branch or tag resolves to. */
export async function writeRef(root: string, revision: string, commit: string): Promise<void> {
  if (revision === commit) return;
  const path = join(root, 'refs', revision);
  await mkdir(dirname(path), { recursive: true });
  await writeFileAtomically(path, commit);
}

/** Stores a file in a commit's directory. Calls `download` only if the cache lacks the bytes. */
export async function storeFile(root: string, commit: string, file: HubFile, download: Download): Promise<void> {
  const link = join(getSnapshotDirectory(root, commit), file.path);
  const blob = join(root, 'blobs', file.hash);
  if (await hasSize(link, file.size)) return;
  if (!(await hasSize(blob, file.size))) await downloadBlob(root, blob, file, download);
  await mkdir(dirname(link), { recursive: true });
  const partial = join(root, `${randomUUID()}.partial`);
  // Windows allows links only in developer mode. Python then moves the blob into the snapshot too.
  const source = await symlink(relative(dirname(link), blob), partial).then(
    () => partial,
    () => blob,
  );
  await rename(source, link);
}

async function hasSize(path: string, size: number): Promise<boolean> {
  return existsSync(path) && (await stat(path)).size === size;
}
