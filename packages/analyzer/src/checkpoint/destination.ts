import { randomUUID } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { mkdir, readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join, relative, resolve } from 'node:path';
import { CodedError, wrapError } from '@aspectgraph/messages';
import { listModelFiles, MANIFEST_FILE } from './manifest.ts';
import type { WorkDirectory } from './work-directory.ts';

/** `out` already holds a model, and `overwrite` is false. */
export class ModelExistsError extends CodedError {
  override name = 'ModelExistsError';

  constructor(out: string) {
    super('ERR_MODEL_EXISTS', `${out} already holds a model.`, 'Choose another directory, or set "overwrite".');
  }
}

/** The output directory of a training run. Disposal removes the work directory, unless it holds resumable state. */
export interface Destination extends AsyncDisposable {
  /** `<out>.resume`, which holds every intermediate file. */
  readonly workDirectory: WorkDirectory;
  /**
   * Fills a staging directory and renames it, so that `out` never holds part of a model. The user's other files in a
   * replaced model's directory move to the new one.
   */
  writeModel(writeFiles: (directory: string) => Promise<void>): Promise<void>;
}

/** Locks `out` for one run. Throws if a model could not be written there after training. */
export async function openDestination(out: string, overwrite: boolean): Promise<Destination> {
  const throwWriteError = (cause: unknown): never => {
    throw wrapError(`Cannot write a model to ${out}`, cause);
  };
  await checkOutputDirectory(out, overwrite);
  // A symbolic link to a directory stays a link.
  const targetPath = existsSync(out) ? realpathSync(out) : resolve(out);
  // Imported lazily, since prediction imports this module and does not need SQLite.
  const { openWorkDirectory } = await import('./work-directory.ts');
  const workDirectory = await openWorkDirectory(`${targetPath}.resume`).catch(throwWriteError);
  const [stagingPath, replacedPath] = ['staging', 'replaced'].map((name) => join(workDirectory.path, name));

  /** Completes or rolls back a replacement, which a killed process may have left at any step. */
  async function resolveReplacement(): Promise<void> {
    if (!existsSync(replacedPath)) return;
    if (!existsSync(targetPath)) return rename(replacedPath, targetPath);
    await moveUserFiles(replacedPath, targetPath);
    await rm(replacedPath, { recursive: true });
  }

  async function writeModel(writeFiles: (directory: string) => Promise<void>): Promise<void> {
    const removeStaging = (): Promise<void> => rm(stagingPath, { recursive: true, force: true });
    try {
      await removeStaging();
      await mkdir(stagingPath);
      await writeFiles(stagingPath);
    } catch (cause) {
      await removeStaging();
      throwWriteError(cause);
    }

    // It is about to hold the replaced model and the user's files.
    workDirectory.setPersistent(true);
    try {
      await checkOutputDirectory(out, overwrite);
      if (existsSync(targetPath)) await rename(targetPath, replacedPath);
      await rename(stagingPath, targetPath);
    } catch (cause) {
      const fallbackPath = `${targetPath}-${randomUUID().slice(0, 8)}`;
      await rename(stagingPath, fallbackPath);
      throw new Error(`${(cause as Error).message} The new model is in ${fallbackPath}.`, { cause });
    } finally {
      await resolveReplacement();
      workDirectory.setPersistent(false);
    }
  }

  try {
    await resolveReplacement();
    await checkOutputDirectory(out, overwrite);
  } catch (error) {
    await workDirectory[Symbol.asyncDispose]();
    throw error;
  }
  return { workDirectory, writeModel, [Symbol.asyncDispose]: workDirectory[Symbol.asyncDispose] };
}

/** Throws unless `out` is absent, an empty directory or, with `overwrite`, a model. */
async function checkOutputDirectory(out: string, overwrite: boolean): Promise<void> {
  if (!existsSync(out)) return;
  if (!(await stat(out)).isDirectory()) throw new Error(`${out} is a file. A model needs its own directory.`);
  const entries = await readdir(out);
  if (entries.length === 0) return;
  if (!entries.includes(MANIFEST_FILE))
    throw new Error(`${out} has other files in it. A model needs its own directory.`);
  if (!overwrite) throw new ModelExistsError(out);
}

/** Moves the files that the manifest in `sourceDirectory` does not list. */
async function moveUserFiles(sourceDirectory: string, targetDirectory: string): Promise<void> {
  const modelPaths = new Set((await listModelFiles(sourceDirectory)).map((name) => join(sourceDirectory, name)));
  for (const entry of await readdir(sourceDirectory, { recursive: true, withFileTypes: true })) {
    const sourcePath = join(entry.parentPath, entry.name);
    const targetPath = join(targetDirectory, relative(sourceDirectory, sourcePath));
    if (entry.isDirectory() || modelPaths.has(sourcePath) || existsSync(targetPath)) continue;
    await mkdir(dirname(targetPath), { recursive: true });
    await rename(sourcePath, targetPath);
  }
}
