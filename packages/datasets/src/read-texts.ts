import { createReadStream, fstatSync, statSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { findCodedErrors, getErrorMessage, wrapError } from '@aspectgraph/messages';
import type { Entry, EntryOptions, FormatOptions } from './formats/entry.ts';
import type { SourceOptions } from './formats/read-entries.ts';
import type { Span } from './text/sentence.ts';

/** Maximum time to wait for more of a pipe's or a terminal's input before detecting from what has arrived. */
const LIVE_INPUT_TIMEOUT_MS = 100;

/**
 * One input, or the reason why it cannot be read. `fields` are the record's other columns. `cause` is the original
 * error, if it has an error code.
 */
export type TextRecord =
  | { place: string; text: string; aspects?: (string | Span)[]; fields: Record<string, unknown> }
  | { place: string; error: string; cause?: unknown; fields: Record<string, unknown> };

export interface TextOptions extends FormatOptions, SourceOptions, Pick<EntryOptions, 'ignoreAspects'> {
  /** Receives the format and columns that are read. */
  log?: (line: string) => void;
}

/**
 * Streams the texts of a file or stream, one for each record and in order. An invalid record is yielded as an error.
 * An error of the whole source, such as a table with no text column, is thrown.
 */
export async function* readTexts(source: string | Readable, options: TextOptions = {}): AsyncGenerator<TextRecord> {
  const { format, columns, sheet, ignoreAspects, log } = options;
  const path = typeof source === 'string' ? source : undefined;
  const name = path ?? 'the input';
  const onDescription = (description: string): void => log?.(`Reading ${name} as ${description}`);
  let stream: Readable | undefined;
  try {
    const { readEntries } = await import('./formats/read-entries.ts');
    const timeoutMs = isRegularFile(source) ? undefined : LIVE_INPUT_TIMEOUT_MS;
    // Iteration throws the stream's error. The listener covers the time before it starts.
    stream = typeof source === 'string' ? createReadStream(source).on('error', () => {}) : source;
    const entryOptions = { path, format, columns, sheet, ignoreAspects, labeled: false, timeoutMs, onDescription };
    for await (const entry of readEntries(stream, entryOptions)) yield toTextRecord(entry);
  } catch (error) {
    throw wrapError(name, error);
  } finally {
    stream?.destroy();
  }
}

function isRegularFile(source: string | Readable): boolean {
  // Without `bigint`, the result for a pipe stays in a buffer that Node's module loader also reads.
  if (typeof source === 'string') return statSync(source, { bigint: true }).isFile();
  return 'fd' in source && typeof source.fd === 'number' && fstatSync(source.fd, { bigint: true }).isFile();
}

function toTextRecord({ location: place, fields, read }: Entry): TextRecord {
  try {
    const { text, mentions } = read();
    if (!mentions) return { place, text, fields };
    const aspects = mentions.filter(({ term }) => term !== '').map(({ term, span }) => span ?? term);
    // Some formats list an aspect once for each opinion of it.
    const distinct = new Map(aspects.map((aspect) => [JSON.stringify(aspect), aspect]));
    return { place, text, aspects: [...distinct.values()], fields };
  } catch (error) {
    return { place, error: getErrorMessage(error), fields, ...(findCodedErrors(error).length > 0 && { cause: error }) };
  }
}
