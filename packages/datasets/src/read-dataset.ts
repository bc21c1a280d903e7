import { CodedError, getErrorMessage, wrapError } from '@aspectgraph/messages';
import { assembleSentences, type LocatedRecord, type Skip } from './assemble.ts';
import { readDataFile, type DataFile } from './io/files.ts';
import type { FormatOptions } from './formats/entry.ts';
import type { SourceOptions } from './formats/read-entries.ts';
import { formatInvalidRecords, type InvalidRecord } from './invalid-records.ts';
import type { Sentence } from './text/sentence.ts';

export interface ReadOptions<Label extends string = string> extends FormatOptions, SourceOptions {
  /** Called once for each aspect that is omitted. */
  onSkip?: (skip: Skip) => void;
  /** The label set. Default: the labels in the file, unless one of them looks like a typo. */
  labels?: readonly Label[];
  /** Omits invalid records and logs them, instead of throwing. An aspect with an unusable label becomes `unlabelled`. */
  skipInvalid?: boolean;
  /** Receives the format and columns that were read, and the records that `skipInvalid` omitted. */
  log?: (line: string) => void;
}

/** Reads a file of labeled sentences, whatever its name. An error names the file, each invalid record and the cause. */
export async function readDataset<Label extends string = string>(
  path: string,
  options: ReadOptions<Label> = {},
): Promise<Sentence<NoInfer<Label>>[]> {
  return parseDataset(await readDataFile(path), options);
}

/** Parses the sentences of a file that has been read. */
export async function parseDataset<Label extends string>(
  { path, bytes }: DataFile,
  { columns, sheet, format, labels, onSkip, skipInvalid, log }: ReadOptions<Label>,
): Promise<Sentence<NoInfer<Label>>[]> {
  try {
    if (Buffer.from(bytes).toString().trim() === '') throw new Error('the file is empty');
    const { readEntries } = await import('./formats/read-entries.ts');
    const descriptions: string[] = [];
    const onDescription = (description: string): void => void descriptions.push(description);
    const items: LocatedRecord[] = [];
    let invalidRecords: InvalidRecord[] = [];
    const entries = readEntries([bytes], { path, format, columns, sheet, labeled: true, onDescription });
    for await (const { location, read } of entries) {
      try {
        items.push({ location, ...read() });
      } catch (error) {
        invalidRecords.push({ location, message: getErrorMessage(error), cause: error });
      }
    }

    const onInvalid = (records: InvalidRecord[]): void => {
      invalidRecords = invalidRecords.concat(records);
      if (invalidRecords.length === 0 || (skipInvalid && items.length > 0)) return;
      const description = formatInvalidRecords(invalidRecords).join('\n');
      const cause = new AggregateError(invalidRecords.map((record) => record.cause));
      if (items.length === 0) throw new Error(description, { cause });
      const hint = 'To continue without the invalid records, set "skipInvalid".';
      throw new CodedError('ERR_INVALID_RECORDS', `${description}\n`, hint, { cause });
    };
    const sentences = assembleSentences(items, { labels, onSkip, onInvalid });
    for (const description of descriptions) log?.(`Reading ${path} as ${description}`);
    for (const line of formatInvalidRecords(invalidRecords)) log?.(`${path}: skipped ${line}`);
    // Label is narrower than string only where `labels` was given, and then every label is one of them.
    return sentences as Sentence<Label>[];
  } catch (error) {
    throw wrapError(path, error);
  }
}
