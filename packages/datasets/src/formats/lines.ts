const MAX_LINE_MEGABYTES = 10;

/** The bytes of a file or stream, in chunks. */
export type Chunks = AsyncIterable<Uint8Array | string> | Iterable<Uint8Array>;

/** A line that is not decoded yet, so that an invalid byte fails only its own record. */
export interface Line {
  /** From 1. */
  number: number;
  bytes: Buffer;
  /** The line break after it. */
  ending: string;
}

/** Each line, as soon as it is complete. A line break at the very end starts no further line. */
export async function* splitLines(chunks: Chunks): AsyncGenerator<Line> {
  let number = 1;
  // Latin-1 has a character for each byte, so nothing is decoded here.
  let rest = '';
  const checkLength = (line: string): void => {
    if (line.length > MAX_LINE_MEGABYTES * 1e6) {
      throw new Error(`line ${number} is longer than the limit of ${MAX_LINE_MEGABYTES} MB`);
    }
  };
  const createLine = (line: string, ending: string): Line => {
    checkLength(line);
    return { number: number++, bytes: Buffer.from(line, 'latin1'), ending };
  };
  for await (const chunk of chunks) {
    const content = rest + Buffer.from(chunk).toString('latin1');
    let start = 0;
    // A last \r may be half of a \r\n.
    for (const { 0: ending, index } of content.matchAll(/\r?\n|\r(?!$)/g)) {
      yield createLine(content.slice(start, index), ending);
      start = index + ending.length;
    }
    rest = content.slice(start);
    checkLength(rest);
  }
  if (rest !== '') yield createLine(rest.replace(/\r$/, ''), '');
}

/** Decodes a line, replacing invalid bytes. Records are read with `decode`, which rejects them. */
export function decodeLossy({ bytes }: Line): string {
  return bytes.toString().replace(/^\ufeff/, '');
}

/** Whether a line has nothing but whitespace. */
export function isBlank(line: Line): boolean {
  return decodeLossy(line).trim() === '';
}

/** Whether a line is a Markdown code fence, as around data that was copied from a chat or a README. */
export function isCodeFence(line: string): boolean {
  return /^```\w*$/.test(line.trim());
}
