import { getCandidateTiers, quoteNames } from './columns.ts';
import type { FormatOptions } from './entry.ts';
import { isRecord, type Values } from '../io/values.ts';

const MAX_DEPTH = 4;

/** A record inside a JSON object, with its key if it has one. */
export interface NestedRecord {
  record: unknown;
  key?: string;
}

/**
 * Returns the records that a JSON object wraps: `{ "reviews": [...] }`, records keyed by id, or columns as pandas writes
 * them. Returns `undefined` if `value` is a record itself, or wraps none.
 */
export function findNestedRecords(value: unknown, options: FormatOptions, depth = 0): NestedRecord[] | undefined {
  const getTextNames = (object: Values): string[] =>
    getCandidateTiers(Object.keys(object), 'text', options.columns).flat();
  const hasText = (item: unknown): boolean =>
    isRecord(item) &&
    (typeof item.text === 'string' || getTextNames(item).some((name) => typeof item[name] === 'string'));
  if (!isRecord(value) || depth === MAX_DEPTH || hasText(value)) return undefined;

  const entries = Object.entries(value);
  if (entries.every(([, item]) => isRecord(item)) && entries.some(([, item]) => hasText(item))) {
    return entries.map(([key, record]) => ({ record, key }));
  }
  const columnName = getTextNames(value).find((name) => isStringColumn(value[name]));
  if (columnName !== undefined) return transposeColumns(value, Object.keys(value[columnName] as object));

  const containers = entries.flatMap(([name, item]) => {
    const isRecordList = Array.isArray(item) && item.some(hasText);
    const records = isRecordList
      ? item.map((record: unknown) => ({ record }))
      : findNestedRecords(item, options, depth + 1);
    return records ? [{ name, records }] : [];
  });
  if (containers.length < 2) return containers.at(0)?.records;
  const names = quoteNames(containers.map(({ name }) => name));
  throw new Error(`the keys ${names} each hold records with a text; save one of them as a file of its own`);
}

/** Whether `value` is a list of strings, or an object of strings with integer keys. */
function isStringColumn(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  const entries = Object.entries(value);
  return entries.some(([, item]) => typeof item === 'string') && entries.every(([key]) => /^\d+$/.test(key));
}

function transposeColumns(table: Values, rowKeys: string[]): NestedRecord[] | undefined {
  const columns = Object.entries(table).filter(([, column]) => typeof column === 'object' && column !== null);
  // Beside a scalar, a list of strings is one record's tokens or sentences.
  if (columns.length < Object.keys(table).length && !('reviews' in table || 'texts' in table)) return undefined;
  const aligned = columns.filter(([, column]) => Object.keys(column as object).length === rowKeys.length);
  if (aligned.length < columns.length) return undefined;
  return rowKeys.map((rowKey) => ({
    record: Object.fromEntries(aligned.map(([name, column]) => [name, (column as Values)[rowKey]])),
  }));
}
