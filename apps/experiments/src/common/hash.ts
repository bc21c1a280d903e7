import { createHash } from 'node:crypto';
import { stringify } from 'safe-stable-stringify';

/** Returns the SHA-256 of a value's canonical JSON. */
export function hashJson(value: object | string): string {
  return createHash('sha256').update(stringify(value)).digest('hex');
}
