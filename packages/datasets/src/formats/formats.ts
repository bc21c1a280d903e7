import { decodeUtf8, readAllBytes } from '../io/files.ts';
import type { Entry, EntryOptions } from './entry.ts';
import { splitLines, type Line } from './lines.ts';
import * as signatures from './signatures.ts';
import type { InputPrefix } from './signatures.ts';

type Entries = AsyncIterable<Entry> | Iterable<Entry>;
type Reader<Input> = (input: Input, options: EntryOptions) => Entries;

export interface Format {
  /** The name in messages. */
  title: string;
  /** Whether the description of the input waits for the first record whose columns are known. */
  hasColumns?: boolean;
  /** Used if no format recognizes the content. */
  extensions?: string[];
  /** The first 4 bytes of a binary format, as Latin-1. Other formats are converted to UTF-8 before `read`. */
  magic?: string;
  /** Recognizes a text format from the start of the input. It must not match ordinary prose. */
  matches?: (prefix: InputPrefix) => boolean;
  read: (chunks: AsyncIterable<Buffer>, options: EntryOptions) => Promise<Entries>;
}

// Readers are imported on first use, because their libraries would dominate the import time of this package.
function createLineReader(loadReader: () => Promise<Reader<AsyncIterable<Line>>>): Format['read'] {
  return async (chunks, options) => (await loadReader())(splitLines(chunks), options);
}

function createByteReader(loadReader: () => Promise<Reader<Buffer>>): Format['read'] {
  return async (chunks, options) => (await loadReader())(await readAllBytes(chunks), options);
}

function createStringReader(loadReader: () => Promise<Reader<string>>): Format['read'] {
  return async (chunks, options) => (await loadReader())(decodeUtf8(await readAllBytes(chunks)), options);
}

const readDelimited = createLineReader(async () => (await import('./csv.ts')).readCsv);

/** Every input format. Detection takes the first one that matches. */
export const FORMATS = {
  xlsx: {
    title: 'an Excel workbook',
    hasColumns: true,
    extensions: ['.xlsx', '.xlsm'],
    magic: 'PK\x03\x04',
    read: createByteReader(async () => (await import('./xlsx.ts')).readXlsx),
  },
  parquet: {
    title: 'Parquet',
    hasColumns: true,
    extensions: ['.parquet'],
    magic: 'PAR1',
    read: createByteReader(async () => (await import('./parquet.ts')).readParquet),
  },
  xml: {
    title: 'SemEval XML',
    extensions: ['.xml'],
    matches: ({ lines }) => /^<(\?xml|!DOCTYPE|!--|(sentences|Reviews)\b)/.test(lines[0]),
    read: createStringReader(async () => (await import('./semeval-xml.ts')).readSemevalXml),
  },
  jsonl: {
    title: 'JSON Lines',
    hasColumns: true,
    extensions: ['.jsonl', '.ndjson'],
    matches: signatures.isJsonLines,
    read: createLineReader(async () => (await import('./json-records.ts')).readJsonLines),
  },
  json: {
    title: 'JSON',
    hasColumns: true,
    extensions: ['.json'],
    matches: signatures.isJsonDocument,
    read: createStringReader(async () => (await import('./json-records.ts')).readJson),
  },
  tsv: {
    title: 'TSV',
    hasColumns: true,
    extensions: ['.tsv', '.tab'],
    matches: (prefix) => signatures.findHeaderDelimiter(prefix) === '\t',
    read: readDelimited,
  },
  csv: {
    title: 'CSV',
    hasColumns: true,
    extensions: ['.csv'],
    matches: (prefix) => signatures.findHeaderDelimiter(prefix) !== undefined,
    read: readDelimited,
  },
  aste: {
    title: 'ASTE or ASQP tuples',
    matches: signatures.matchMostLines(/####\s*\[\s*([([]|\]\s*($|####))/),
    read: createLineReader(async () => (await import('./tuple-formats.ts')).readTupleLines),
  },
  acos: {
    title: 'ACOS quadruples',
    matches: signatures.matchMostLines(/\t-?\d+,-?\d+ \S+ \d -?\d+,-?\d+$/),
    read: createLineReader(async () => (await import('./tuple-formats.ts')).readAcosLines),
  },
  tagged: {
    title: 'word=TAG lines',
    matches: signatures.matchMostLines(/(####|=(O|[BIEST]+-\w+) )\S+=(O|[BIEST]+(-\w+)?)$/),
    read: createLineReader(async () => (await import('./tag-formats.ts')).readTaggedLines),
  },
  conll: {
    title: 'one tagged token per line',
    extensions: ['.atepc', '.conll'],
    matches: signatures.isTokenPerLine,
    read: createLineReader(async () => (await import('./tag-formats.ts')).readTokenLines),
  },
  marked: {
    title: 'lines with marked aspects',
    matches: ({ lines }) => lines.some((line) => signatures.ASPECT_MARK.test(line)),
    read: createLineReader(async () => (await import('./line-formats.ts')).readMarkedLines),
  },
  'three-line': {
    title: 'three-line items',
    matches: signatures.isThreeLine,
    read: createLineReader(async () => (await import('./line-formats.ts')).readThreeLines),
  },
  rated: {
    title: 'lines of a rating, #### and a text',
    matches: signatures.matchMostLines(/^\d(\.\d)? ?#### ?[^[]/),
    read: createLineReader(async () => (await import('./line-formats.ts')).readRatedLines),
  },
  text: {
    title: 'plain text, one text per line',
    read: createLineReader(async () => (await import('./line-formats.ts')).readPlainText),
  },
} satisfies Record<string, Format>;

export type TextFormat = keyof typeof FORMATS;

/** The names that the `format` option accepts. */
export const TEXT_FORMATS = Object.keys(FORMATS) as readonly TextFormat[];
