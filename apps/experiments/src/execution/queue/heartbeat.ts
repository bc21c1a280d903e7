// Tells a coordinator whether any worker is running. BullMQ's own count needs CLIENT LIST, which an ACL may deny.
import type { Redis } from 'ioredis';
import { POLL_INTERVAL_MS, QUEUE_NAME } from './protocol.ts';

/** Under BullMQ's prefix, so that an ACL's pattern for the queue's keys covers it. */
const KEY = `bull:${QUEUE_NAME}:heartbeat`;
const EXPIRY_MS = 10 * POLL_INTERVAL_MS;

/** Renews the heartbeat until the connection is closed. */
export function startHeartbeat(connection: Redis): void {
  const renew = (): void => {
    if (connection.status === 'end') clearInterval(timer);
    // The connection reports its own errors.
    if (connection.status === 'ready') connection.set(KEY, 1, 'PX', EXPIRY_MS).catch(() => undefined);
  };
  const timer = setInterval(renew, 2 * POLL_INTERVAL_MS).unref();
  renew();
}

export async function hasLiveWorker(connection: Redis): Promise<boolean> {
  return (await connection.exists(KEY)) === 1;
}
