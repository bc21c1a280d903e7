import { resolve } from 'node:path';
import envPaths from 'env-paths';

/** Returns the absolute path of `segments` in the user's aspectgraph cache, such as `~/.cache/aspectgraph/data`. */
export function getCachePath(...segments: string[]): string {
  return resolve(envPaths('aspectgraph', { suffix: '' }).cache, ...segments);
}
