import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { removeOnExit } from '@aspectgraph/files';

const LOCK_FILE = 'aspectgraph.lock';
const SQLITE_BUSY = 5;

/** A directory for the intermediate files of one training run, locked against concurrent runs. */
export interface WorkDirectory extends AsyncDisposable {
  readonly path: string;
  /** Sets whether the directory outlives disposal and the process. Initially true only if it already existed. */
  setPersistent(isPersistent: boolean): void;
}

export async function openWorkDirectory(path: string): Promise<WorkDirectory> {
  await mkdir(path, { recursive: true });
  const entries = await readdir(path);
  if (entries.length > 0 && !entries.includes(LOCK_FILE)) {
    throw new Error(`${path} is required for the training state, but contains other files.`);
  }
  const lock = acquireLock(path);
  let cancelRemoval: (() => void) | undefined;
  function setPersistent(isPersistent: boolean): void {
    cancelRemoval?.();
    cancelRemoval = isPersistent ? undefined : removeOnExit(path);
  }
  setPersistent(entries.some((name) => name !== LOCK_FILE));

  return {
    path,
    setPersistent,
    async [Symbol.asyncDispose]() {
      lock.close();
      if (cancelRemoval) await rm(path, { recursive: true, force: true }).finally(cancelRemoval);
    },
  };
}

/** SQLite is Node's only API for a file lock that the operating system releases when the process is killed. */
function acquireLock(directory: string): DatabaseSync {
  const database = new DatabaseSync(join(directory, LOCK_FILE));
  try {
    database.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return database;
  } catch (cause) {
    database.close();
    if ((cause as { errcode?: number }).errcode !== SQLITE_BUSY) throw cause;
    throw new Error(`another training run is using ${directory}.`, { cause });
  }
}
