import { AsyncLocalStorage } from 'node:async_hooks';
import * as tf from '@tensorflow/tfjs-core';

/** Below TensorFlow.js's own backends, so that a host program that selects none still gets its usual default. */
export const FALLBACK_PRIORITY = 0;

/** wasm's runtime adds listeners that rethrow uncaught errors, which would end a host program that handles them. */
async function callWithoutErrorListeners<Result>(factory: () => Result | Promise<Result>): Promise<Result> {
  const isInFactory = new AsyncLocalStorage<boolean>();
  function removeListener(event: string, listener: () => void): void {
    if (!isInFactory.getStore() || !['uncaughtException', 'unhandledRejection'].includes(event)) return;
    // It is added after this event.
    queueMicrotask(() => process.off(event, listener));
  }
  process.on('newListener', removeListener);
  try {
    return await isInFactory.run(true, factory);
  } finally {
    process.off('newListener', removeListener);
  }
}

/** Starts a registered backend, once, without making it the active one. */
export async function initializeBackend(name: string): Promise<void> {
  const engine = tf.engine();
  // The host program may be starting the same backend.
  await Reflect.get(engine, 'pendingBackendInit');
  const registration = engine.registryFactory[name];
  // `tf.ready` calls the factory again, and a second wasm instance would take over the kernels of the first.
  const pending = engine.registry[name] ?? callWithoutErrorListeners(registration.factory);
  registration.factory = () => pending;
  const instance = (engine.registry[name] = await pending);
  registration.factory = () => instance;
}

/** Registers the wasm backend, unless the host program has, and returns its name. */
export async function registerWasm(): Promise<string> {
  if (!tf.findBackendFactory('wasm')) {
    await import('@tensorflow/tfjs-backend-wasm');
    tf.engine().registryFactory.wasm.priority = FALLBACK_PRIORITY;
  }
  return 'wasm';
}
