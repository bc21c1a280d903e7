import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

export const CHECKOUT = fileURLToPath(new URL('../../..', import.meta.url));
export const BIN = join(CHECKOUT, 'apps/cli/dist/bin.js');

// On a model this small, more threads only add synchronization.
export const ENV = { ...process.env, HF_HUB_OFFLINE: '1', OMP_NUM_THREADS: '1' };

/** Spawns the built command in `cwd`. */
export const spawnAbsa = (cwd, args) => spawn(process.execPath, [BIN, ...args], { cwd, env: ENV });

/** Writes `input` to the process, and returns its exit status and output. */
export async function waitForExit(child, input = '') {
  child.stdin.on('error', () => {}).end(input);
  const [[status], stdout, stderr] = await Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]);
  return { status, stdout, stderr };
}

export const parseJsonLines = (output) =>
  output
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
