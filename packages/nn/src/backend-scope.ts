import { AsyncLocalStorage } from 'node:async_hooks';
import * as tf from '@tensorflow/tfjs-core';

/** Calls `callback` on the scope's backend, which also applies after each `await` within it. */
export type BackendScope = <Result>(callback: () => Result) => Result;

type Fields = Record<string, unknown>;

// TensorFlow.js has one engine per process, and no API to select a backend for one call. These fields of the engine
// and of its `state` become accessors, which read the current scope's values, or outside a scope the host program's.
const createEngineFields = (): Fields => ({
  backendName: null,
  backendInstance: null,
  pendingBackendInit: null,
  profiler: null,
});
const createStateFields = (): Fields => ({ registeredVariables: {}, activeScope: null, scopeStack: [] });

/** Stored on the engine, which all copies of this module share. */
const STORAGE = Symbol.for('aspectgraph.backendScope');

function installAccessors(target: object, hostFields: Fields, storage: AsyncLocalStorage<Fields>): void {
  for (const key of Object.keys(hostFields)) {
    hostFields[key] = Reflect.get(target, key);
    Object.defineProperty(target, key, {
      get: () => (storage.getStore() ?? hostFields)[key],
      set: (value: unknown) => void ((storage.getStore() ?? hostFields)[key] = value),
    });
  }
}

function getStorage(): AsyncLocalStorage<Fields> {
  const engine: ReturnType<typeof tf.engine> & { [STORAGE]?: AsyncLocalStorage<Fields> } = tf.engine();
  if (!engine[STORAGE]) {
    engine[STORAGE] = new AsyncLocalStorage();
    installAccessors(engine, createEngineFields(), engine[STORAGE]);
    installAccessors(engine.state, createStateFields(), engine[STORAGE]);
  }
  return engine[STORAGE];
}

/**
 * Creates a scope with its own active backend, variable registry and `tf.tidy` stack. Code outside it is unaffected,
 * also while an asynchronous call is pending. Wrap a host program's callback in `AsyncLocalStorage.bind` before entering.
 */
export async function createBackendScope(backendName: string): Promise<BackendScope> {
  const storage = getStorage();
  const fields = { ...createEngineFields(), ...createStateFields() };
  const runInScope: BackendScope = (callback) => storage.run(fields, callback);
  if (!(await runInScope(() => tf.setBackend(backendName)))) throw new Error(`Backend "${backendName}" did not start.`);
  return runInScope;
}
