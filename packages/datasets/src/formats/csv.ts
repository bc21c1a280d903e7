import { isUtf8 } from 'node:buffer';
import { CodedError, withLocation } from '@aspectgraph/messages';
import { CsvError, parse, type Options } from 'csv-parse/sync';
import { greatest } from 'd3-array';
import { decodeUtf8 } from '../io/files.ts';
import { createMissingColumnError, scoreHeader } from './columns.ts';
import type { Entry, EntryOptions } from './entry.ts';
import { decodeLossy, isBlank, isCodeFence, type Line } from './lines.ts';
import { Lookahead } from './lookahead.ts';
import { readRecords, type Row } from './record.ts';
import { DELIMITERS } from './signatures.ts';
import { createRowParser, findHeader, toColumnNames } from './table.ts';

const MAX_LINES_PER_ROW = 1000;

// With one column, a comma can only be part of the text.
const NO_DELIMITER = '\0';

/** Reads CSV or TSV. The header determines the delimiter, unless a `sep=` line states it. */
export async function* readCsv(source: AsyncIterable<Line>, options: EntryOptions): AsyncGenerator<Entry> {
  const lines = new Lookahead(source);
  const firstLine = await lines.peek(0);
  if (!firstLine) return;
  const statedDelimiter = /^"?sep=(.)"?$/i.exec(decodeLossy(firstLine))?.[1];
  if (statedDelimiter) lines.skip(1);

  const splitLineAt = async (index: number): Promise<Split | undefined> => {
    const line = await lines.peek(index);
    return line && findBestSplit(line, statedDelimiter ? [statedDelimiter] : DELIMITERS, options);
  };
  const headerIndex = (await findHeader(async (index) => (await splitLineAt(index))?.cells, options))?.index;
  if (lines.isDone && lines.buffer.every(isBlank)) return;
  const headerSplit = await splitLineAt(headerIndex ?? 0);
  if (headerIndex === undefined || !headerSplit) {
    const cause = createMissingColumnError(toColumnNames(headerSplit?.cells ?? []), 'text', options.columns);
    if (options.labeled) throw cause;
    const description = `${cause.message}. If the file has no header and one text per line,`;
    throw new CodedError('ERR_MISSING_HEADER', description, 'set "format" to text', { cause });
  }
  lines.skip(headerIndex);

  const { cells, delimiter } = headerSplit;
  const dialect = {
    delimiter: cells.length > 1 ? delimiter : NO_DELIMITER,
    // Someone who types "text, aspect" puts a space in front of every cell.
    ltrim: cells.length > 1 && cells.slice(1).every((cell) => cell.startsWith(' ')),
  };
  const header = withLocation('the header', await takeRow(lines, dialect));
  const parseRow = createRowParser(header);
  const splitRow = dialect.ltrim ? undefined : createRowSplitter(dialect.delimiter);
  async function* parseRows(rowNumber: number): AsyncGenerator<Row | Entry> {
    for (let line = await lines.peek(0); line; line = await lines.peek(0)) {
      const splitCells = isUtf8(line.bytes) && splitRow?.(decodeLossy(line));
      if (splitCells) lines.skip(1);
      const row = parseRow(splitCells ? () => splitCells : await takeRow(lines, dialect), `row ${rowNumber++}`);
      if (row && !(line.bytes.length < 20 && isCodeFence(decodeLossy(line)))) yield row;
    }
  }
  yield* readRecords(parseRows(headerIndex + 2), { ...options, header: toColumnNames(header) });
}

interface Split {
  delimiter: string;
  cells: string[];
}

function findBestSplit(line: Line, delimiters: string[], { columns }: EntryOptions): Split | undefined {
  const text = decodeLossy(line);
  const splits = delimiters.map((delimiter) => {
    const dialect = { delimiter, relax_quotes: true };
    // The line may end inside a quoted cell.
    const cells = [text, `${text}"`].map((row) => parseCells(row, dialect)).find((row) => Array.isArray(row));
    return { delimiter, cells: cells ?? [] };
  });
  const scoreSplit = ({ cells }: Split): number => scoreHeader(toColumnNames(cells), columns);
  return greatest(splits, (a: Split, b: Split) => scoreSplit(a) - scoreSplit(b) || a.cells.length - b.cells.length);
}

/**
 * Creates a function that splits a line without escaped or stray quotes, and returns `undefined` for any other.
 * csv-parse takes several times longer to set up for one row.
 */
export function createRowSplitter(delimiter: string): (line: string) => string[] | undefined {
  const separator = RegExp.escape(delimiter);
  const cellPattern = new RegExp(`(?:"([^"]*)"|([^"${separator}]*))(${separator}|$)`, 'y');
  return (line) => {
    const cells: string[] = [];
    cellPattern.lastIndex = 0;
    for (let match; (match = cellPattern.exec(line));) {
      cells.push(match[1] ?? match[2]);
      if (match[3] === '') return cells;
    }
    return undefined;
  };
}

function parseCells(row: string, dialect: Options): string[] | CsvError {
  try {
    return parse(row, dialect).at(0) ?? [];
  } catch (error) {
    if (error instanceof CsvError) return error;
    throw error;
  }
}

/**
 * Consumes the lines of one row, and returns a function that returns its cells or throws. An unclosed quote invalidates
 * only its own line, whereas a streaming parser would consume the rows after it.
 */
async function takeRow(lines: Lookahead<Line>, dialect: Options): Promise<() => string[]> {
  const rowLines: Line[] = [];
  let row = '';
  for (
    let line = await lines.peek(0);
    line && rowLines.length < MAX_LINES_PER_ROW;
    line = await lines.peek(rowLines.length)
  ) {
    const isFirst = rowLines.push(line) === 1;
    row += decodeLossy(line);
    if (isFirst || line.bytes.includes('"')) {
      // A stray quote, as in 13" screen, is text. Over several lines, it shows that the opening quote was a stray one.
      const cells = parseCells(row, { ...dialect, relax_quotes: isFirst });
      if (Array.isArray(cells)) {
        lines.skip(rowLines.length);
        return () => {
          for (const { bytes } of rowLines) decodeUtf8(bytes);
          return cells;
        };
      }
      if (cells.code !== 'CSV_QUOTE_NOT_CLOSED') break;
    }
    row += line.ending;
  }
  lines.skip(1);
  return () => {
    throw new Error(`a cell starts with a double quote, but does not end with one within ${MAX_LINES_PER_ROW} lines`);
  };
}
