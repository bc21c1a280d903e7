import { existsSync, fstatSync, realpathSync, statSync, type BigIntStats } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

/** A path, or the descriptor of a standard stream. */
export type FileLocation = string | number;

export const STDIN = 0;
export const STDOUT = 1;

/** Whether `location` is a regular file, as opposed to a terminal, a pipe or a missing path. */
export function isFile(location: FileLocation): boolean {
  return getStats(location)?.isFile() ?? false;
}

export function isDirectory(path: string): boolean {
  return getStats(path)?.isDirectory() ?? false;
}

// Without `bigint`, Node stores the result in a buffer that its module loader also reads. After the stat of a pipe, the
// loader stops following symbolic links and fails to resolve dependencies. `realpathSync` fills the same buffer.
function getStats(location: FileLocation): BigIntStats | undefined {
  if (typeof location === 'number') return fstatSync(location, { bigint: true });
  return existsSync(location) ? statSync(location, { bigint: true }) : undefined;
}

/** Whether both locations are the same regular file, by device and inode. */
export function isSameFile(first: FileLocation, second: FileLocation): boolean {
  const [a, b] = [first, second].map(getStats);
  return a !== undefined && a.isFile() && a.dev === b?.dev && a.ino === b.ino;
}

/** Resolves the symbolic links in `path`, whose last segments may not exist yet. */
export function resolveRealPath(path: string): string {
  const absolutePath = resolve(path);
  if (isFile(absolutePath) || isDirectory(absolutePath)) return realpathSync.native(absolutePath);
  return dirname(absolutePath) === absolutePath
    ? absolutePath
    : join(resolveRealPath(dirname(absolutePath)), basename(absolutePath));
}
