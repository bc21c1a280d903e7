import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { APP_DIRECTORY, CHECKOUT_DIRECTORY } from '../src/common/paths.ts';

// More threads only add contention on a model this small.
const ENV = { HF_HUB_OFFLINE: '1', OMP_NUM_THREADS: '1' };

/** Starts the command as pnpm does: at the checkout's root, with the user's directory in INIT_CWD. */
export function startCommand(directory, args, env = {}) {
  return spawn(process.execPath, [join(APP_DIRECTORY, 'dist/bin.js'), ...args], {
    cwd: CHECKOUT_DIRECTORY,
    env: { ...process.env, npm_lifecycle_event: 'exp', INIT_CWD: directory, ...ENV, ...env },
  });
}

export async function runCommand(directory, args, env) {
  const child = startCommand(directory, args, env);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { stdout, stderr, status };
}

export const runWithStore = (directory, args, env) => runCommand(directory, [...args, '--store', 'store'], env);
export const SUCCESS = expect.objectContaining({ status: 0 });
