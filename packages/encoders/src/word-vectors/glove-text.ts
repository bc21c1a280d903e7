import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';

export interface VectorRow {
  word: string;
  values: Float32Array;
}

/** Reads GloVe's text format: on each line a word, then its numbers. A word2vec or fastText count line is skipped. */
export async function* readGloveText(input: Readable): AsyncGenerator<VectorRow> {
  let dimension: number | undefined;
  let lineNumber = 0;
  try {
    for await (const line of createInterface({ input, crlfDelay: Infinity })) {
      lineNumber++;
      // Not \s: some of the Twitter set's words are other whitespace.
      const fields = line.replace(/^\uFEFF/, '').split(/[ \t]+/);
      if (fields.at(-1) === '') fields.pop();
      if (fields.length === 0 || (dimension === undefined && /^\s*\d+\s+\d+\s*$/.test(line))) continue;

      dimension ??= fields.length - 1;
      // A few words of the 840B set have spaces in them, as in ". . .", so the numbers are counted from the end.
      const word = fields.splice(0, Math.max(1, fields.length - dimension));
      const valueCount = fields.length + word.slice(1).filter((part) => /^-?\d*\.\d+(e-?\d+)?$/.test(part)).length;
      const row = new Float32Array(fields.map(Number));
      const invalidIndex = row.findIndex((value) => !Number.isFinite(value));
      if (invalidIndex >= 0)
        throw new Error(`line ${lineNumber}: ${JSON.stringify(fields[invalidIndex].slice(0, 40))} is not a number`);
      if (valueCount === 0) throw new Error(`line ${lineNumber}: expected a word and its numbers, separated by spaces`);
      if (valueCount !== dimension)
        throw new Error(`line ${lineNumber} has ${valueCount} numbers, and the first word has ${dimension}`);
      yield { word: word.join(' '), values: row };
    }
  } finally {
    input.destroy();
  }
  if (dimension === undefined) throw new Error('it has no vectors');
}
