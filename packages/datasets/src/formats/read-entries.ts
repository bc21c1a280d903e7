import { extname } from 'node:path';
import { limitSize } from '../io/files.ts';
import { CHUNK_BYTES, gunzip, peekBytes, splitChunks, transcodeToUtf8 } from './bytes.ts';
import type { Entry, EntryOptions } from './entry.ts';
import { FORMATS, TEXT_FORMATS, type Format, type TextFormat } from './formats.ts';
import { isCodeFence, type Chunks } from './lines.ts';
import { Lookahead } from './lookahead.ts';
import type { InputPrefix } from './signatures.ts';

const MAX_DESCRIPTIONS = 5;

export interface SourceOptions {
  /** Default: detected from the content, then from the extension. */
  format?: TextFormat;
}

interface ReadEntriesOptions extends EntryOptions, SourceOptions {
  path?: string;
  /** Receives the format, encoding and columns before the first record, and again if a later record's differ. */
  onDescription: (description: string) => void;
}

/** Decompresses and decodes an input, detects its format, and yields its records. */
export async function* readEntries(source: Chunks, readOptions: ReadEntriesOptions): AsyncGenerator<Entry> {
  const { format: requestedFormat, path = '', onDescription, ...options } = readOptions;
  if (requestedFormat !== undefined && !TEXT_FORMATS.includes(requestedFormat)) {
    throw new Error(`Unknown format ${JSON.stringify(requestedFormat)}; expected one of ${TEXT_FORMATS.join(', ')}`);
  }
  const encodings: string[] = [];
  let chunks = new Lookahead(splitChunks(source));
  const peekMagic = async (): Promise<string> => (await peekBytes(chunks, 4, options.timeoutMs)).toString('latin1');
  if ((await peekMagic()).startsWith('\x1f\x8b')) {
    chunks = new Lookahead(options.labeled ? limitSize(gunzip(chunks)) : gunzip(chunks));
    encodings.push('gzip');
  }

  const magic = await peekMagic();
  let name = requestedFormat ?? findFormat((format) => format.magic === magic);
  if (name === undefined || !('magic' in FORMATS[name])) {
    chunks = new Lookahead(transcodeToUtf8(chunks, (encoding) => encodings.push(encoding)));
    name ??= detectTextFormat(await readPrefix(chunks, path, options), options.labeled);
  }

  const format: Format = FORMATS[name];
  const descriptions = new Set<string>();
  const reportDescription = (details?: string): void => {
    const title = format.title + (encodings.length > 0 ? ` (${encodings.join(', ')})` : '');
    const description = details ? `${title}: ${details}` : title;
    if (descriptions.has(description) || descriptions.size === MAX_DESCRIPTIONS) return;
    descriptions.add(description);
    onDescription(description);
  };
  const detectMarks = requestedFormat === undefined;
  for await (const entry of await format.read(chunks, { ...options, detectMarks })) {
    if (entry.details || !format.hasColumns) reportDescription(entry.details);
    yield entry;
  }
  if (descriptions.size === 0) reportDescription();
}

function findFormat(isMatch: (format: Format) => boolean | undefined): TextFormat | undefined {
  return TEXT_FORMATS.find((name) => isMatch(FORMATS[name]));
}

async function readPrefix(chunks: Lookahead<Buffer>, path: string, options: EntryOptions): Promise<InputPrefix> {
  const lines = (await peekBytes(chunks, CHUNK_BYTES, options.timeoutMs))
    .toString()
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter((line) => line !== '' && !isCodeFence(line));
  const extension = extname(path.replace(/\.gz$/i, '')).toLowerCase();
  return { lines: lines.length > 0 ? lines : [''], extension, columns: options.columns };
}

function detectTextFormat(prefix: InputPrefix, labeled: boolean): TextFormat {
  const name =
    findFormat((format) => format.matches?.(prefix)) ??
    findFormat((format) => format.extensions?.includes(prefix.extension));
  if (name !== undefined) return name;
  if (!labeled) return prefix.columns?.text === undefined ? 'text' : 'csv';
  // Plain text has no labels, so the closest format's reader reports what is wrong with the file.
  const [firstLine] = prefix.lines;
  if (firstLine.includes('$T$')) return 'three-line';
  if (firstLine.startsWith('<')) return 'xml';
  if (firstLine.startsWith('{') && prefix.lines[1]?.startsWith('{')) return 'jsonl';
  return /^[[{]/.test(firstLine) ? 'json' : 'csv';
}
