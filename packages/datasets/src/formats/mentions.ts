import { findTerm } from '../text/find-term.ts';
import { isPolarityName } from '../labels/labels.ts';
import type { Span } from '../text/sentence.ts';
import { createMissingColumnError, findColumn, getCandidateTiers } from './columns.ts';
import { createMention, mapAspects, type Mention } from './entry.ts';
import { readCharacterSpan, readOrdinal } from './offsets.ts';
import { parseList } from './python-literal.ts';
import { isEmpty, isRecord, readString, type Values } from '../io/values.ts';

/** The columns that describe one aspect. */
export type MentionColumns = Partial<Record<'aspect' | 'label' | 'start' | 'end' | 'ordinal' | 'opinion', string>>;

/** Reads the aspect in the `columns` of a row or a list item. Returns `undefined` if they are all empty. */
export function readMention(values: Values, columns: MentionColumns, text: string): Mention | undefined {
  const getValue = (name?: string): unknown => (name === undefined || isEmpty(values[name]) ? undefined : values[name]);
  const [termValue, labelValue, ordinal] = [columns.aspect, columns.label, columns.ordinal].map(getValue);
  // Label Studio writes a list of one label.
  const label: unknown = Array.isArray(labelValue) && labelValue.length === 1 ? labelValue[0] : labelValue;
  const term = termValue === undefined ? undefined : readString(termValue, 'aspect');
  const opinion = findOpinion(text, getValue(columns.opinion));
  const { start = 'start', end = 'end' } = columns;
  const offsets = { [start]: getValue(columns.start), [end]: getValue(columns.end) };
  if (term?.trim() === 'NULL') return { term: '', label, opinion };
  if (offsets[start] !== undefined || offsets[end] !== undefined) {
    return { ...createMention(text, readCharacterSpan(text, offsets, term), label), opinion };
  }
  if (term === undefined) return label === undefined ? undefined : { term: '', label, opinion };
  const span = ordinal === undefined ? undefined : readOrdinal(text, term.trim(), ordinal);
  return { ...(span ? createMention(text, span, label) : { term: term.trim(), label }), opinion };
}

/** Returns the span of an opinion phrase that occurs exactly once in `text`. */
function findOpinion(text: string, phrase: unknown): Span | undefined {
  const spans = typeof phrase === 'string' && phrase !== 'NULL' ? findTerm(text, phrase) : [];
  return spans.length === 1 ? spans[0] : undefined;
}

/** Whether a value is a list, or a string with one in JSON or Python syntax. */
export function isList(value: unknown): boolean {
  return Array.isArray(value) || (typeof value === 'string' && /^\s*\[\s*[[\]{'"]/.test(value));
}

/** Returns the items of a value that `isList` accepts. */
export function getListItems(value: unknown): unknown[] {
  return Array.isArray(value) ? (value as unknown[]) : parseList(value as string);
}

/** Converts a list item of any supported shape to named values. */
function normalizeItem(item: unknown): Values {
  // TSA-MD and YASO nest the offsets.
  if (isRecord(item)) return isRecord(item.location) ? { ...item, ...item.location } : item;
  if (!Array.isArray(item)) return { term: item };
  // doccano: [start, end, label].
  if (typeof item[0] === 'number') return { from: item[0], to: item[1], label: item[2] };
  // ASQP: [term, category, label, opinion]. Other tuples have no opinion, or have the label elsewhere.
  const polarityIndex = item.findIndex((value, index) => index > 0 && isPolarityName(value));
  const labelIndex = item.length > 2 && (polarityIndex < 0 || isPolarityName(item[2])) ? 2 : Math.max(1, polarityIndex);
  return { term: item[0], label: item[labelIndex], opinion: labelIndex === 2 ? item[3] : undefined };
}

/** Whether a list item has a label and a term or offsets, which tells a list of aspects from other lists. */
export function isLabeledMention(item: unknown): boolean {
  if (Array.isArray(item)) {
    return typeof item[0] === 'number' ? item.length === 3 && typeof item[2] === 'string' : item.some(isPolarityName);
  }
  const names = Object.keys(normalizeItem(item));
  const [hasLabel, hasTerm, hasStart] = (['label', 'term', 'start'] as const).map(
    (role) => getCandidateTiers(names, role).length > 0,
  );
  return hasLabel && (hasTerm || hasStart);
}

/** Reads a list of aspects: terms, objects or tuples. Labels are read only if `labeled`. */
export function readMentionList(items: unknown[], text: string, labeled: boolean): Mention[] {
  const mentions = mapAspects(items, (item) => {
    const values = normalizeItem(item);
    const names = Object.keys(values);
    const columns: MentionColumns = { aspect: findColumn(names, 'term') };
    for (const role of ['start', 'end', 'ordinal', ...(labeled ? (['label', 'opinion'] as const) : [])] as const) {
      columns[role] = findColumn(names, role);
    }
    if (!(columns.aspect ?? columns.start)) throw createMissingColumnError(names, 'aspect');
    return readMention(values, columns, text) ?? { term: '' };
  });
  // InstructABSA's placeholder in a sentence with no aspect.
  return mentions.filter(({ term }) => term !== 'noaspectterm');
}
