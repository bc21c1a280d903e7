import type { BackendChoice } from './types.ts';

/**
 * For a command that owns its process, after `useBackend`. After a normal exit and Node's shutdown, the process
 * terminates immediately, which skips the 50 ms that libtorch takes to unregister its operators. The exit handlers of
 * all other native libraries are skipped too. It has no effect without glibc.
 */
export async function skipTeardown({ backend }: Pick<BackendChoice, 'backend'>): Promise<void> {
  if (backend !== 'libtorch') return;
  const { openCRuntime, bindOptionalFunction } = await import('@aspectgraph/backend-libtorch/ffi/library');
  const libc = openCRuntime();
  const onExit = bindOptionalFunction(libc, 'int on_exit(void *, void *)');
  // The handler that is registered last runs first, and is given the exit status.
  process.once('beforeExit', () => onExit?.(libc.symbol('_exit'), null));
}
