// A process's thread count is fixed, so each count needs a child process. A script runs on the built package, and its
// imports resolve against the working directory, which is this package's.
import { join } from 'node:path';
import { runCommand } from '../src/run.ts';

const TSC = join(import.meta.dirname, '../../../node_modules/@typescript/native/bin/tsc');

export const buildPackage = () => runCommand([process.execPath, TSC, '-b', join(import.meta.dirname, '..')]);

/** Runs the module `script` with `threadCount` threads, and parses its output as JSON. */
export async function runWithThreads(script, threadCount, env) {
  // MKL would otherwise give no more threads than there are cores.
  const mergedEnv = { OMP_NUM_THREADS: `${threadCount}`, MKL_DYNAMIC: 'false', ...env };
  return JSON.parse(await runCommand([process.execPath, '--input-type=module', '-e', script], { env: mergedEnv }));
}
