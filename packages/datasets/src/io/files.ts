import { hash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { wrapError } from '@aspectgraph/messages';

// A file is parsed whole, in memory. The largest benchmark file has 3.7 MB.
const MAX_MEGABYTES = 100;

const UTF8 = new TextDecoder('utf-8', { fatal: true });

export interface DataFile {
  path: string;
  bytes: Uint8Array;
  sha256: string;
}

/** Reads a file once, so that its checksum and its sentences come from the same bytes. An error names the file. */
export async function readDataFile(path: string): Promise<DataFile> {
  try {
    const { size } = await stat(path);
    checkSize(size);
    const bytes = await readFile(path);
    return { path, bytes, sha256: computeSha256(bytes) };
  } catch (error) {
    throw wrapError(path, error);
  }
}

/** Passes `chunks` on, and throws once they exceed the size limit of a file that is held in memory. */
export async function* limitSize(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let size = 0;
  for await (const chunk of chunks) {
    checkSize((size += chunk.length));
    yield chunk;
  }
}

/** Reads a whole stream, for a format that cannot be parsed incrementally. */
export async function readAllBytes(chunks: AsyncIterable<Buffer>): Promise<Buffer> {
  return Buffer.concat(await Array.fromAsync(limitSize(chunks)));
}

function checkSize(bytes: number): void {
  if (bytes > MAX_MEGABYTES * 1e6) throw new Error(`the file is larger than the limit of ${MAX_MEGABYTES} MB`);
}

/** UTF-8 bytes as text, without a byte order mark. */
export function decodeUtf8(bytes: Uint8Array): string {
  try {
    return UTF8.decode(bytes);
  } catch (cause) {
    throw new Error('invalid UTF-8 in a file that is otherwise UTF-8', { cause });
  }
}

/** A SHA-256 digest in hexadecimal. */
export function computeSha256(data: Uint8Array | string): string {
  return hash('sha256', data);
}
