import { once } from 'node:events';
import { isIP } from 'node:net';
import { getErrorMessage } from '@aspectgraph/messages';
import { Redis } from 'ioredis';
import { describeQueue } from './address.ts';

const CONNECT_TIMEOUT_MS = 5000;
const RETRY_DELAY_MS = 2000;
const RETRIES_PER_LOG_LINE = 30;

/** Connects, or throws within seconds. After a later disconnection, it reconnects indefinitely. */
export async function connect(url: string, log: (line: string) => void): Promise<Redis> {
  const address = describeQueue(url);
  const { protocol, hostname, username, password } = new URL(url);
  // `address` has no credentials. In `url`, a user's empty password would override the option.
  const redis = new Redis(address, {
    username: decodeURIComponent(username) || undefined,
    password: decodeURIComponent(password) || process.env.ASPECTGRAPH_QUEUE_PASSWORD,
    // Node sends no server name unless it is given one, which must not be an IP address.
    tls: protocol === 'rediss:' && !isIP(hostname.replace(/^\[|\]$/g, '')) ? { servername: hostname } : undefined,
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_DELAY_MS,
  });
  redis.on('error', () => undefined);
  const signal = AbortSignal.timeout(CONNECT_TIMEOUT_MS);
  // The error is not attached as `cause`, because it contains the rejected password.
  const problem = await once(redis, 'ready', { signal }).then(
    () => undefined,
    (error: NodeJS.ErrnoException) =>
      signal.aborted ? 'the connection timed out' : getErrorMessage(error) || String(error.code),
  );
  if (problem !== undefined) {
    redis.disconnect();
    throw new Error(`Cannot use the Redis server at ${address}: ${problem}`);
  }
  let retryCount = 0;
  redis.on('reconnecting', () => {
    if (retryCount++ % RETRIES_PER_LOG_LINE === 0) log(`The connection to ${address} is lost. Trying again.`);
  });
  redis.on('ready', () => {
    retryCount = 0;
    log(`Connected to ${address} again.`);
  });
  return redis;
}
