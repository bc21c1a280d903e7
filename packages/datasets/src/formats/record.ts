import { wrapError } from '@aspectgraph/messages';
import { createMissingColumnError } from './columns.ts';
import { createInvalidEntry, type Entry, type EntryOptions, type ParsedRecord } from './entry.ts';
import { describeColumns, inferColumns, type Columns } from './infer-columns.ts';
import { Lookahead } from './lookahead.ts';
import { getListItems, isList, readMention, readMentionList } from './mentions.ts';
import { readString, type Values } from '../io/values.ts';

const MAX_SAMPLE_ROWS = 1024;
const MAX_CACHED_READERS = 1000;

/** A table row or a JSON object, before its columns are known. */
export interface Row {
  location: string;
  values: Values;
}

export interface RecordOptions extends EntryOptions {
  /** A table's column names. Its rows share them, so unusable columns are an error of the file, not of a record. */
  header?: readonly string[];
}

type RowReader = (row: Row) => Entry;

interface CachedReader {
  readRow: RowReader;
  remainingRowCount: number;
}

/**
 * Converts rows to entries, and passes entries on. Columns are inferred once for each set of names, from as few of the
 * following rows as are conclusive.
 */
export async function* readRecords(
  source: AsyncIterable<Row | Entry> | Iterable<Row | Entry>,
  options: RecordOptions,
): AsyncGenerator<Entry> {
  const { header } = options;
  const computeSignature = (row: Row): string => (header ? '' : Object.keys(row.values).join('\0'));
  // A row can be in the sample of many readers.
  const sampledSignatures = new WeakMap<Row, string>();
  const getSignature = (row: Row): string => sampledSignatures.getOrInsertComputed(row, computeSignature);
  const queue = new Lookahead(source);
  const readers = new Map<string, CachedReader>();

  async function createReader(firstRow: Row): Promise<CachedReader> {
    const names = header ?? Object.keys(firstRow.values);
    for (let rowCount = 1; ; rowCount *= 2) {
      await queue.fill(({ length }) => length >= rowCount, options.timeoutMs);
      const rows = queue.buffer
        .slice(0, rowCount)
        .flatMap((row) => ('values' in row && getSignature(row) === getSignature(firstRow) ? [row.values] : []));
      const isExhausted = queue.buffer.length < rowCount;
      const isLastSample = isExhausted || rowCount === MAX_SAMPLE_ROWS;
      // After a timeout, an inconclusive result applies only to the rows that have arrived.
      const remainingRowCount = isExhausted && !queue.isDone ? rows.length : Infinity;
      try {
        const { columns, isConclusive } = inferColumns({ names, rows }, options);
        if (isConclusive || isLastSample)
          return { readRow: createRowReader(names, columns, options), remainingRowCount };
      } catch (error) {
        if (!isLastSample) continue;
        if (header) throw wrapError('the header', error);
        return { readRow: ({ location }) => createInvalidEntry(location, error), remainingRowCount };
      }
    }
  }

  for (let row = await queue.peek(0); row; row = await queue.peek(0)) {
    if ('values' in row) {
      const signature = computeSignature(row);
      let reader = readers.get(signature);
      if (!reader?.remainingRowCount) {
        if (readers.size === MAX_CACHED_READERS) readers.clear();
        readers.set(signature, (reader = await createReader(row)));
      }
      reader.remainingRowCount--;
      yield reader.readRow(row);
    } else {
      yield row;
    }
    queue.skip(1);
  }
}

function createRowReader(names: readonly string[], columns: Columns, { labeled, header }: RecordOptions): RowReader {
  const usedNames = new Set(Object.values(columns));
  const details = describeColumns(columns);
  // Only a list named like `aspects` has one item for each occurrence. The others have one for each opinion.
  const listKind = /aspect|term|span/i.test(columns.aspect ?? '') ? 'sentence' : 'opinions';

  function readItem(values: Values): ParsedRecord {
    if (columns.text === undefined) throw createMissingColumnError(names, 'text');
    const text = readString(values[columns.text] ?? '', 'text');
    // An export's row may have a rating and no review. Only JSON can tell an empty text from none.
    if (text === '' && (header ? labeled : values[columns.text] !== '')) throw new Error('the text is missing');
    if (columns.aspect !== undefined && isList(values[columns.aspect])) {
      return { kind: listKind, text, mentions: readMentionList(getListItems(values[columns.aspect]), text, labeled) };
    }
    if (labeled && !(columns.aspect ?? columns.start)) throw createMissingColumnError(names, 'aspect');
    const mention = readMention(values, columns, text);
    if (labeled && mention && !columns.label) throw createMissingColumnError(names, 'label');
    return { kind: 'aspect', text, mentions: mention && [mention] };
  }

  return ({ location, values }) => ({
    location,
    details,
    fields: Object.fromEntries(Object.entries(values).filter(([name]) => !usedNames.has(name))),
    read: () => readItem(values),
  });
}
