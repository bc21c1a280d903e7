import { constants, existsSync } from 'node:fs';
import { access, mkdir, readdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { writeFileAtomically } from '@aspectgraph/files';
import { getErrorMessage } from '@aspectgraph/messages';
import { CorruptRecordError, parseRecord, computeRunKey, type RunRecord, type RunSpec } from './record.ts';

/** The format version of `.failed` files. */
const FAILURE_FORMAT = 1;

/** Returns the path of a run's record in the directory `store`. */
export function getRecordPath(store: string, spec: RunSpec): string {
  return join(store, `${spec.model}-${spec.dataset}-seed${spec.seed}-${computeRunKey(spec).slice(0, 16)}.json`);
}

/** Returns the directory of a run's checkpoint, beside its record. */
export function getCheckpointPath(store: string, spec: RunSpec): string {
  return getRecordPath(store, spec).replace(/json$/, 'model');
}

/** Returns the stored record of `spec`, if any. A corrupt record is logged and treated as missing. */
export async function findRecord(
  store: string,
  spec: RunSpec,
  log: (line: string) => void,
): Promise<RunRecord | undefined> {
  const path = getRecordPath(store, spec);
  if (!existsSync(path)) return undefined;
  try {
    const record = await readRecord(path);
    if (record.key !== computeRunKey(spec))
      throw new CorruptRecordError(`${path} is corrupt (it contains another run)`);
    return record;
  } catch (error) {
    if (!(error instanceof CorruptRecordError)) throw error;
    log(`${error.message}. The run will be trained again, and the file renamed with the suffix .replaced.`);
    return undefined;
  }
}

/** Stores a record atomically. An existing file at its path is renamed, not overwritten. */
export async function saveRecord(store: string, record: RunRecord): Promise<void> {
  const path = getRecordPath(store, record.spec);
  if (existsSync(path)) await rename(path, `${path}.${Date.now()}.replaced`);
  await writeFileAtomically(path, `${JSON.stringify(record)}\n`);
  await rm(getFailurePath(store, record.spec), { force: true });
}

/** Stores why a run failed. The run still has no record, so the next command that needs it retries. */
export async function saveFailure(store: string, spec: RunSpec, reason: string): Promise<void> {
  const date = new Date().toISOString();
  const failure = { format: FAILURE_FORMAT, status: 'failed', key: computeRunKey(spec), spec, reason, date };
  await writeFileAtomically(getFailurePath(store, spec), `${JSON.stringify(failure)}\n`);
}

/** The path does not end in `.json`, so nothing reads it as a record. */
function getFailurePath(store: string, spec: RunSpec): string {
  return getRecordPath(store, spec).replace(/json$/, 'failed');
}

/** Reads every record in `store`, sorted by file name. A corrupt record throws, unless `onCorrupt` is provided. */
export async function readRecords(store: string, onCorrupt?: (problem: string) => void): Promise<RunRecord[]> {
  const names = existsSync(store) ? (await readdir(store)).filter((name) => name.endsWith('.json')) : [];
  const records: RunRecord[] = [];
  for (const name of names.sort()) {
    try {
      records.push(await readRecord(join(store, name)));
    } catch (error) {
      if (!onCorrupt || !(error instanceof CorruptRecordError)) throw error;
      onCorrupt(error.message);
    }
  }
  return records;
}

/** Creates `directory` and checks that it is writable, so that an invalid `option` fails before training. */
export async function prepareDirectory(directory: string, option: string): Promise<void> {
  try {
    await mkdir(directory, { recursive: true });
    await access(directory, constants.W_OK);
  } catch (cause) {
    throw new Error(`Cannot write to ${directory} (${getErrorMessage(cause)}). Choose another ${option}.`, { cause });
  }
}

async function readRecord(path: string): Promise<RunRecord> {
  return parseRecord(await readFile(path, 'utf8'), path);
}
