import { withLocation, wrapError } from '@aspectgraph/messages';
import { parquetMetadata, parquetReadObjects, parquetSchema } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import type { Entry, EntryOptions } from './entry.ts';
import { readRecords, type Row } from './record.ts';
import { isRecord, type Values } from '../io/values.ts';

const UNREADABLE = 'not a readable Parquet file';

/** Reads a Parquet file, decoding one row group at a time. */
export function readParquet(bytes: Uint8Array, options: EntryOptions): AsyncIterable<Entry> {
  const file = new Uint8Array(bytes).buffer;
  const metadata = withLocation(UNREADABLE, () => parquetMetadata(file));
  async function* readRows(): AsyncGenerator<Row> {
    let rowStart = 0;
    for (const group of metadata.row_groups) {
      const rowEnd = rowStart + Number(group.num_rows);
      const rows = await parquetReadObjects({ file, metadata, compressors, rowStart, rowEnd }).catch((error) => {
        throw wrapError(UNREADABLE, error);
      });
      for (const values of rows) yield { location: `row ${++rowStart}`, values: convertBigInts(values) as Values };
    }
  }
  const header = parquetSchema(metadata).children.map(({ element }) => element.name);
  return readRecords(readRows(), { ...options, header });
}

/** Converts each 64-bit integer to a number or, if that would round it, to a string of its digits. */
function convertBigInts(value: unknown): unknown {
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (Array.isArray(value)) return value.map(convertBigInts);
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, convertBigInts(item)]));
}
