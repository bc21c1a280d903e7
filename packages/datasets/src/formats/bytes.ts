import { isAscii, isUtf8 } from 'node:buffer';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { wrapError } from '@aspectgraph/messages';
import type { Chunks } from './lines.ts';
import { Lookahead } from './lookahead.ts';

/** The size of a chunk, and of the sample that the encoding and the format are detected from. */
export const CHUNK_BYTES = 65_536;

/** jschardet's names for the encodings that it may choose from, with their `TextDecoder` labels. */
const ENCODING_LABELS: Record<string, string> = {
  'utf-8': 'UTF-8',
  'UTF-8-SIG': 'UTF-8',
  'UTF-16': 'UTF-16LE',
  'utf-16-le': 'UTF-16LE',
  'utf-16-be': 'UTF-16BE',
  'Windows-1252': 'Windows-1252',
  'Windows-1251': 'Windows-1251',
  GB18030: 'GB18030',
  CP932: 'Shift_JIS',
};

/** Yields `chunks` as buffers of at most `CHUNK_BYTES`, so that detection is the same for a stream and a whole file. */
export async function* splitChunks(chunks: Chunks): AsyncGenerator<Buffer> {
  for await (const chunk of chunks) {
    const bytes = Buffer.isBuffer(chunk) ? chunk : Buffer.from(chunk);
    for (let offset = 0; offset < bytes.length; offset += CHUNK_BYTES)
      yield bytes.subarray(offset, offset + CHUNK_BYTES);
  }
}

/** Returns up to `byteCount` leading bytes without consuming them. `timeoutMs` starts at the first chunk. */
export async function peekBytes(chunks: Lookahead<Buffer>, byteCount: number, timeoutMs?: number): Promise<Buffer> {
  await chunks.peek(0);
  await chunks.fill((buffer) => buffer.reduce((total, { length }) => total + length, 0) >= byteCount, timeoutMs);
  return Buffer.concat(chunks.buffer).subarray(0, byteCount);
}

/** Decompresses a gzip stream. */
export async function* gunzip(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  try {
    // An error of either stream is thrown by the iteration.
    yield* pipeline(Readable.from(chunks, { objectMode: false }), createGunzip({ chunkSize: CHUNK_BYTES }), () => {});
  } catch (error) {
    throw wrapError('cannot decompress the gzip stream', error);
  }
}

/**
 * Converts text to UTF-8. The encoding is detected at the first chunk that is not ASCII, and passed to `onEncoding`.
 * UTF-8 is not validated here, so that an invalid byte fails only its own record.
 */
export async function* transcodeToUtf8(
  chunks: Lookahead<Buffer>,
  onEncoding: (encoding: string) => void,
): AsyncGenerator<Buffer> {
  const firstChunk = await chunks.peek(0);
  // Without a byte order mark, UTF-16 can consist of ASCII bytes, of which every second one is NUL.
  const startsWithNul = firstChunk?.subarray(0, 2).includes(0) ?? false;
  let chunk = firstChunk;
  for (; chunk && !startsWithNul && isAscii(chunk); chunk = await chunks.peek(0)) {
    chunks.skip(1);
    yield chunk;
  }
  if (!chunk) return;

  // The sample must not end inside its only multi-byte character.
  await chunks.fill((buffer) => buffer.length >= 4 || (buffer.at(-1)?.at(-1) ?? 0) < 0x80);
  const sample = Buffer.concat(chunks.buffer);
  const encoding = isMostlyUtf8(sample) && !startsWithNul ? 'UTF-8' : await detectEncoding(sample);
  if (encoding === 'UTF-8') return yield* chunks;
  onEncoding(encoding);
  const decoder = new TextDecoder(encoding);
  for await (const bytes of chunks) yield Buffer.from(decoder.decode(bytes, { stream: true }));
  yield Buffer.from(decoder.decode());
}

/** A few invalid bytes are errors of their records. Read as another encoding, all other records would be corrupted. */
function isMostlyUtf8(sample: Buffer): boolean {
  const nonAsciiText = sample.toString().replace(/\p{ASCII}+/gu, '');
  return 2 * nonAsciiText.replaceAll('\ufffd', '').length >= nonAsciiText.length || isUtf8(sample);
}

async function detectEncoding(sample: Buffer): Promise<string> {
  const { detect } = await import('jschardet');
  const { encoding, mimeType } = detect(sample, { detectEncodings: Object.keys(ENCODING_LABELS) });
  if (encoding === 'UTF-16' && sample[0] === 0xfe) return 'UTF-16BE';
  if (encoding !== null && encoding in ENCODING_LABELS) return ENCODING_LABELS[encoding];
  throw new Error(
    `unsupported content (${mimeType ?? 'unknown type'}); expected text, gzip, Parquet or .xlsx. ` +
      'Save an .xls or password-protected workbook as an unprotected .xlsx',
  );
}
