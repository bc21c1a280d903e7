import { runInThisContext } from 'node:vm';

/**
 * Returns the environment that native libraries read. In a sandbox such as jest's, `process.env` is a copy whose
 * changes they do not see.
 */
export function getNativeEnv(): NodeJS.ProcessEnv {
  return runInThisContext('process.env');
}
