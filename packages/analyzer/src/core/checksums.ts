import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { crc32 } from 'node:zlib';

/** Small enough to stay in the CPU cache between the read and the checksum. */
const CHUNK_BYTES = 2 ** 18;

/** Returns a file's CRC-32 as 8 hexadecimal digits. For JSON, CRLF counts as LF, since Git may convert line endings. */
export function computeChecksum(path: string): string {
  const checksum = path.endsWith('.json')
    ? crc32(readFileSync(path, 'utf8').replaceAll('\r\n', '\n'))
    : computeBinaryChecksum(path);
  return checksum.toString(16).padStart(8, '0');
}

function computeBinaryChecksum(path: string): number {
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  const descriptor = openSync(path, 'r');
  try {
    let checksum = 0;
    for (let length; (length = readSync(descriptor, chunk)) > 0;) checksum = crc32(chunk.subarray(0, length), checksum);
    return checksum;
  } finally {
    closeSync(descriptor);
  }
}
