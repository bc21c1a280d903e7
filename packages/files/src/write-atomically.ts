import { randomUUID } from 'node:crypto';
import type { Stats } from 'node:fs';
import { open, readlink, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { removeOnExit } from './remove-on-exit.ts';

type Chunk = string | Uint8Array;

/** Strings are encoded as UTF-8. An iterable is consumed one chunk at a time. */
export type FileContent = Chunk | Iterable<Chunk> | AsyncIterable<Chunk>;

/**
 * Replaces the file at `path` with all of `content`, or rejects and leaves it unchanged. No temporary file remains.
 * A system error keeps its `code`, and an error that `content` throws is passed on unchanged.
 */
export async function writeFileAtomically(path: string, content: FileContent): Promise<void> {
  try {
    const existing = await stat(path).catch(ignoreCodes('ENOENT'));
    // A rename would replace a device or a named pipe with a regular file.
    if (existing && !existing.isFile()) await writeFile(path, tagErrors(content));
    else await replaceFile(await resolveSymlinks(path), tagErrors(content), existing);
  } catch (cause) {
    if (cause instanceof ContentError) throw cause.cause;
    const { message, code } = cause as NodeJS.ErrnoException;
    throw Object.assign(new Error(`Cannot write ${path}: ${message}`, { cause }), { code });
  }
}

async function replaceFile(path: string, chunks: AsyncIterable<Chunk>, existing: Stats | undefined): Promise<void> {
  const temporaryPath = join(dirname(path), `.${randomUUID()}.tmp`);
  const cancelRemoval = removeOnExit(temporaryPath);
  try {
    const file = await open(temporaryPath, 'wx', existing?.mode);
    try {
      // Unlike `write`, this continues after a short write, until the system reports the error.
      await writeFile(file, chunks);
      if (existing) {
        await file.chown(existing.uid, existing.gid).catch(ignoreUnsupported);
        await file.chmod(existing.mode).catch(ignoreUnsupported);
      }
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(temporaryPath, path);
  } finally {
    await rm(temporaryPath, { force: true }).finally(cancelRemoval);
  }
}

/** Unlike `realpath`, it also follows a link whose target does not exist yet. */
async function resolveSymlinks(path: string): Promise<string> {
  const target = await readlink(path).catch(ignoreCodes('ENOENT', 'EINVAL'));
  return target === undefined ? path : resolveSymlinks(resolve(await realpath(dirname(path)), target));
}

/** Distinguishes an error of the caller's iterable from one of the destination. */
class ContentError extends Error {}

async function* tagErrors(content: FileContent): AsyncIterable<Chunk> {
  try {
    yield* typeof content === 'string' || ArrayBuffer.isView(content) ? [content] : content;
  } catch (cause) {
    throw new ContentError(undefined, { cause });
  }
}

function ignoreCodes(...codes: string[]): (error: NodeJS.ErrnoException) => undefined {
  return (error) => {
    if (!codes.includes(error.code ?? '')) throw error;
  };
}

const ignoreUnsupported = ignoreCodes('EPERM', 'EINVAL', 'ENOSYS', 'ENOTSUP');
