import { decodeUtf8 } from '../io/files.ts';
import { createInvalidEntry, type Entry, type EntryOptions } from './entry.ts';
import { findNestedRecords, type NestedRecord } from './json-containers.ts';
import { JSON_DIALECTS } from './json-dialects.ts';
import { parseJson } from './json.ts';
import { decodeLossy, isCodeFence, splitLines, type Line } from './lines.ts';
import { readRecords, type Row } from './record.ts';
import { isRecord } from '../io/values.ts';

/** Reads a JSON document: an array of records, an object that wraps records, or one record. */
export function readJson(content: string, options: EntryOptions): AsyncIterable<Entry> {
  // Many files named .json have one record per line.
  if (/^\s*\{[^\r\n]*\}[ \t]*[\r\n]\s*\S/.test(content))
    return readJsonLines(splitLines([Buffer.from(content)]), options);
  const document = parseJson(content);
  const records = (Array.isArray(document) ? document : [document]).flatMap(
    (record: unknown) => findNestedRecords(record, options) ?? [{ record }],
  );
  return readRecords(
    records.flatMap((record, index) => convertRecord(record, `sentence ${index + 1}`, options)),
    options,
  );
}

/** Reads one JSON value per line. */
export function readJsonLines(lines: AsyncIterable<Line>, options: EntryOptions): AsyncIterable<Entry> {
  async function* parseLines(): AsyncGenerator<Row | Entry> {
    for await (const line of lines) {
      const content = decodeLossy(line);
      if (content.trim() !== '' && !isCodeFence(content)) yield* parseLine(line, options);
    }
  }
  return readRecords(parseLines(), options);
}

function parseLine({ number, bytes }: Line, options: EntryOptions): (Row | Entry)[] {
  const location = `line ${number}`;
  try {
    const record = parseJson(decodeUtf8(bytes));
    const nestedRecords = findNestedRecords(record, options);
    if (!nestedRecords) return convertRecord({ record }, location, options);
    return nestedRecords.flatMap((nested, index) => convertRecord(nested, `${location}, record ${index + 1}`, options));
  } catch (error) {
    return [createInvalidEntry(location, error)];
  }
}

function convertRecord({ record, key }: NestedRecord, location: string, options: EntryOptions): (Row | Entry)[] {
  if (typeof record === 'string' && !options.labeled) {
    return [{ location, fields: {}, details: 'a string per text', read: () => ({ kind: 'sentence', text: record }) }];
  }
  if (!isRecord(record)) return [createInvalidEntry(location, new Error('expected an object, such as { "text": … }'))];
  const dialect = JSON_DIALECTS.find(({ matches }) => matches(record, key));
  const converted = dialect ? dialect.convert(record, options) : { values: record };
  if (!converted) return [];
  if (key === undefined) return [{ location, ...converted }];
  const keyedLocation = `${location} (key ${JSON.stringify(key)})`;
  return 'values' in converted
    ? [{ location: keyedLocation, values: { key, ...converted.values } }]
    : [{ ...converted, location: keyedLocation, fields: { key, ...converted.fields } }];
}
