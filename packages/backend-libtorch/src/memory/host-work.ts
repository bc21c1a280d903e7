import * as tf from '@tensorflow/tfjs-core';
import type { TorchStorage } from './storage.ts';

/** What the host does to drive libtorch. On a GPU, this sets the speed of a small step. */
export interface HostWork {
  /** Calls of libtorch's C interface. */
  calls: number;
  /** Tensor handles that were created and freed. */
  handles: number;
  uploads: number;
  readBacks: number;
}

/** Counts the host work of `callback`. Undefined unless the active backend is libtorch. */
export function countHostWork(callback: () => void): HostWork | undefined {
  const { torch } = tf.backend() as Partial<TorchStorage>;
  if (!torch) return undefined;
  const counts = { calls: 0, handles: 0, uploads: 0, readBacks: 0 };
  using patches = new DisposableStack();
  function countCalls(target: object, name: string, counter: keyof HostWork): void {
    const original = Reflect.get(target, name);
    Reflect.set(target, name, (...args: unknown[]) => (counts[counter]++, original.apply(target, args)));
    patches.defer(() => Reflect.set(target, name, original));
  }
  for (const [name, value] of Object.entries(torch.c)) {
    if (typeof value === 'function' && name !== 'check') countCalls(torch.c, name, 'calls');
  }
  countCalls(torch, 'release', 'handles');
  countCalls(torch, 'upload', 'uploads');
  countCalls(torch, 'download', 'readBacks');
  callback();
  return counts;
}
