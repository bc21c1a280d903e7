import { max } from 'd3-array';
import { findTerm } from '../text/find-term.ts';
import {
  createColumnError,
  findColumn,
  getCandidateTiers,
  isMetadataName,
  quoteNames,
  selectOnlyColumn,
} from './columns.ts';
import type { EntryOptions } from './entry.ts';
import { getListItems, isLabeledMention, isList, type MentionColumns } from './mentions.ts';
import { isEmpty, isSpreadsheetError, type Values } from '../io/values.ts';

/** The columns that records are read from. */
export interface Columns extends MentionColumns {
  text?: string;
  /** Columns that are named like an aspect column, but none of whose values occurs in the text. */
  rejectedAspects?: string[];
}

/** The first records that have the same column `names`. */
export interface Sample {
  names: readonly string[];
  rows: readonly Values[];
}

/** Minimum fraction of a column's non-empty values that must be text. */
const MIN_TEXT_FRACTION = 0.2;

/** The names that annotation tools give to a list of spans, which is how an always empty one is recognized. */
const SPAN_LIST_NAMES = ['label', 'labels', 'spans', 'entities', 'opinions', 'annotations'];

/** Selects columns by their names and sampled values. `isConclusive` is false if more rows could change the result. */
export function inferColumns(sample: Sample, options: EntryOptions): { columns: Columns; isConclusive: boolean } {
  const { names } = sample;
  const { labeled, ignoreAspects, columns: requested } = options;
  const text = inferTextColumn(sample, options);
  if (text.name === undefined || ignoreAspects)
    return { columns: { text: text.name }, isConclusive: text.isConclusive };

  const aspect = inferAspectColumn(sample, text.name, options);
  const columns: Columns = { text: text.name, aspect: aspect.name, rejectedAspects: aspect.rejectedNames };
  const holdsLists = sample.rows.some((row) => aspect.name !== undefined && isList(row[aspect.name]));
  // Without labels to read, "from" and "to" alone are more likely to be dates or people.
  if (labeled || aspect.name !== undefined) {
    const otherNames = names.filter((name) => name !== aspect.name);
    for (const role of ['start', 'end', 'ordinal'] as const) columns[role] = findColumn(otherNames, role);
    if (labeled && !holdsLists) columns.label = findColumn(otherNames, 'label', requested);
    if (labeled) columns.opinion = getCandidateTiers(otherNames, 'opinion').at(0)?.[0];
  }
  return { columns, isConclusive: text.isConclusive && aspect.isConclusive };
}

interface Selection {
  name?: string;
  isConclusive: boolean;
}

/** Counts the words of a value, up to 4. A number, a date, an identifier or a URL has none. */
function countWords(value: unknown): number {
  if (typeof value !== 'string' || /^\s*(true|false|n\/?a|nan|null|https?:\S+)\s*$/i.test(value)) return 0;
  // A character of a script without spaces counts as a word.
  const tokens = value.slice(0, 200).match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|\S+/gu) ?? [];
  return Math.min(
    4,
    tokens.filter((token) => /\p{L}|\p{Extended_Pictographic}/u.test(token) && !/\d/.test(token)).length,
  );
}

function inferTextColumn({ names, rows }: Sample, { columns: requested }: EntryOptions): Selection {
  if (requested?.text !== undefined) return { name: findColumn(names, 'text', requested), isConclusive: true };
  const tiers = getCandidateTiers(names, 'text');
  if (tiers.length === 0) return { isConclusive: true };

  // A list or an object is an error of its own record, and no evidence about the column.
  const getValues = (name: string): unknown[] =>
    rows
      .map((row) => row[name])
      .filter((value) => !isEmpty(value) && !isSpreadsheetError(value))
      .filter((value) => typeof value !== 'object' || value instanceof Date);
  const hasWords = (name: string, wordCount: number): boolean => {
    const values = getValues(name);
    const textCount = values.filter((value) => countWords(value) >= wordCount).length;
    return textCount > 0 && textCount >= MIN_TEXT_FRACTION * values.length;
  };
  const findInTiers = (isMatch: (name: string) => boolean): string[] | undefined =>
    tiers.map((tier) => tier.filter(isMatch)).find(({ length }) => length > 0);

  const candidates = tiers.flat();
  const isProse = (name: string): boolean => hasWords(name, name === 'text' || candidates.length === 1 ? 1 : 2);
  const matches =
    findInTiers(isProse) ??
    findInTiers((name) => hasWords(name, 1)) ??
    findInTiers((name) => getValues(name).length === 0) ??
    names.filter((name) => !isMetadataName(name) && hasWords(name, 4));
  if (matches.length === 0) {
    throw createColumnError('text', `the values of ${quoteNames(candidates)} are numbers or ids, not text;`);
  }
  return { name: selectOnlyColumn(matches, 'text'), isConclusive: tiers[0].every(isProse) };
}

function inferAspectColumn(
  { names, rows }: Sample,
  textColumn: string,
  { columns: requested, labeled }: EntryOptions,
): Selection & { rejectedNames?: string[] } {
  if (requested?.aspect !== undefined) return { name: findColumn(names, 'aspect', requested), isConclusive: true };
  const tiers = getCandidateTiers(names, 'aspect');
  const namedColumns = tiers.flat();
  const listColumns = names.filter(
    (name) => name !== textColumn && !namedColumns.includes(name) && rows.some((row) => isList(row[name])),
  );

  const countMatches = (name: string): number =>
    rows.filter(({ [name]: value, [textColumn]: text }) => {
      if (!namedColumns.includes(name)) return isList(value) && isAspectList(value);
      return isList(value) || (typeof value === 'string' && typeof text === 'string' && containsTerm(text, value));
    }).length;
  const matchCounts = new Map([...namedColumns, ...listColumns].map((name) => [name, countMatches(name)]));
  const maxCount = max(matchCounts.values()) ?? 0;
  if (maxCount > 0) {
    const isBest = (name: string): boolean => matchCounts.get(name) === maxCount;
    const [best] = [...tiers, listColumns].map((tier) => tier.filter(isBest)).filter(({ length }) => length > 0);
    const name = selectOnlyColumn(best, 'aspect');
    return { name, isConclusive: namedColumns.every((other) => other === name) };
  }

  const isUnused = (name: string): boolean =>
    rows.every(({ [name]: value }) => isEmpty(value) || value === 'NULL' || /^\[\s*\]$|^$/.test(String(value)));
  const isConclusive = namedColumns.length === 0 && !listColumns.some(isUnused);
  if (labeled) {
    // Each term is then reported as not found. A `target` without evidence is more likely to be a class.
    const fallback = tiers.find(([name]) => !/target/i.test(name) || isUnused(name));
    const emptyList = listColumns.find((name) => SPAN_LIST_NAMES.includes(name) && isUnused(name));
    return { name: fallback ? selectOnlyColumn(fallback, 'aspect') : emptyList, isConclusive };
  }
  const rejectedNames = namedColumns.filter((name) => !isUnused(name));
  return { name: namedColumns.find(isUnused), rejectedNames, isConclusive };
}

function containsTerm(text: string, term: string): boolean {
  return /[^\d\s.,-]/.test(term) && findTerm(text, term).length > 0;
}

function isAspectList(value: unknown): boolean {
  try {
    return getListItems(value).some(isLabeledMention);
  } catch {
    // Free text that starts with a bracket.
    return false;
  }
}

/** Describes `columns` for a message. */
export function describeColumns({ rejectedAspects = [], ...columns }: Columns): string {
  const parts = Object.entries(columns)
    .filter(([, name]) => name !== undefined)
    .map(([role, name]) => `${role} column ${JSON.stringify(name)}`);
  if (rejectedAspects.length > 0) {
    parts.push(`no aspects from ${quoteNames(rejectedAspects)}, whose values do not occur in the text`);
  }
  return parts.join(', ');
}
