import { rmSync } from 'node:fs';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const registrations = new Set<{ path: string }>();

function removePaths(): void {
  for (const { path } of registrations) rmSync(path, { recursive: true, force: true });
}

function handleSignal(signal: NodeJS.Signals): void {
  // This listener is already removed, so any other is the host program's, which decides whether to exit.
  if (process.listenerCount(signal) > 0) return;
  removePaths();
  process.kill(process.pid, signal);
}

/** Removes `path` if the process exits, or a signal terminates it, before the returned function is called. */
export function removeOnExit(path: string): () => void {
  if (registrations.size === 0) {
    process.on('exit', removePaths);
    for (const signal of SIGNALS) process.prependOnceListener(signal, handleSignal);
  }
  const registration = { path };
  registrations.add(registration);
  return () => {
    registrations.delete(registration);
    if (registrations.size > 0) return;
    process.off('exit', removePaths);
    for (const signal of SIGNALS) process.off(signal, handleSignal);
  };
}
