import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { getBackendCachePath } from './cache.ts';
import { runProbe } from './run.ts';
import type { BackendChoice } from './types.ts';

/** The release whose wheel supplies the native libraries. */
export const TENSORFLOW_VERSION = '2.22.1';
export const TFJS_NODE = '@tensorflow/tfjs-node-gpu';
export const BINDING_FILE = 'tfjs_binding.node';

export interface Tensorflow {
  version: string;
  directory: string;
  /** Whether it was set up with the CUDA libraries. */
  cuda: boolean;
}

export function getTensorflowCachePath({ cuda }: { cuda: boolean }): string {
  const binding = createRequire(import.meta.url)(`${TFJS_NODE}/package.json`).version;
  return getBackendCachePath(`tensorflow-${TENSORFLOW_VERSION}-${cuda ? 'cuda' : 'cpu'}-binding-${binding}`);
}

/** The tensorflow backend, if it has been set up. */
export function findTensorflow(): Tensorflow | undefined {
  return [true, false]
    .map((cuda) => ({ version: TENSORFLOW_VERSION, directory: getTensorflowCachePath({ cuda }), cuda }))
    .find(({ directory }) => existsSync(join(directory, BINDING_FILE)));
}

/** Loads the binding in a child process, and returns the error message if it cannot use the GPU of `choice`. */
export function probeTensorflowFailure(choice: BackendChoice): Promise<string | undefined> {
  return runProbe('multiply', choice).then(
    () => undefined,
    (error: Error) => error.message,
  );
}
