import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { writeFileAtomically } from '@aspectgraph/files';
import { openSafetensors, saveWeights } from '@aspectgraph/nn';
import type { Snapshot, SnapshotState, SnapshotStore } from '@aspectgraph/training';
import { computeChecksum } from '../core/checksums.ts';
import type { WorkDirectory } from './work-directory.ts';

/** Increment it whenever the stored fields, or the order or meaning of the tensors, change. */
const FORMAT = 1;
const INDEX_FILE = 'snapshot.json';

/** It is written after the tensor file that it names, so replacing it commits a snapshot. */
interface SnapshotIndex {
  format: number;
  fingerprint: string;
  tensorFile: string;
  checksum: string;
  state: SnapshotState;
}

/** Returns a SHA-256 of JSON-serializable values, which together must determine the result of a run. */
export function computeFingerprint(values: Iterable<unknown>): string {
  const hash = createHash('sha256');
  for (const value of values) hash.update(`${JSON.stringify(value)}\n`);
  return hash.digest('hex');
}

/** Stores the latest snapshot in `workDirectory`. One with another fingerprint is ignored, and replaced on `save`. */
export function createSnapshotStore(
  workDirectory: WorkDirectory,
  fingerprint: string,
  log: (line: string) => void,
): SnapshotStore {
  const directory = join(workDirectory.path, 'snapshot');
  const indexPath = join(directory, INDEX_FILE);

  async function readSnapshot(): Promise<Snapshot> {
    const index = JSON.parse(await readFile(indexPath, 'utf8')) as SnapshotIndex;
    if (index.format !== FORMAT) throw new Error(`it has format ${index.format}, and this version reads ${FORMAT}`);
    if (index.fingerprint !== fingerprint) throw new Error('the data, settings, encoder or backend have changed');
    const tensorPath = join(directory, index.tensorFile);
    if (computeChecksum(tensorPath) !== index.checksum) throw new Error(`${index.tensorFile} is damaged`);
    log(`Resuming after epoch ${index.state.history.epochs.length}, from ${workDirectory.path}`);
    const { read, close } = openSafetensors(tensorPath);
    return { state: index.state, readTensor: read, close };
  }

  return {
    async load() {
      if (!existsSync(indexPath)) return undefined;
      return readSnapshot().catch((error: Error) => {
        log(`Not resuming from ${workDirectory.path}: ${error.message}. Starting at epoch 1.`);
        return undefined;
      });
    },
    async save(state, tensors) {
      const tensorFile = `${fingerprint.slice(0, 8)}-epoch-${state.history.epochs.length}.safetensors`;
      const tensorPath = join(directory, tensorFile);
      await mkdir(directory, { recursive: true });
      await saveWeights(tensorPath, Object.fromEntries(tensors));
      const checksum = computeChecksum(tensorPath);
      const index: SnapshotIndex = { format: FORMAT, fingerprint, tensorFile, checksum, state };
      await writeFileAtomically(indexPath, JSON.stringify(index));
      workDirectory.setPersistent(true);
      // The previous snapshot, and the temporary files of a killed process.
      for (const name of await readdir(directory)) {
        if (name !== INDEX_FILE && name !== tensorFile) await rm(join(directory, name));
      }
    },
  };
}
