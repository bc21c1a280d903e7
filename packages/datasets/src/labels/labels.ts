import { CodedError } from '@aspectgraph/messages';
import { group, greatest } from 'd3-array';
import { isSpreadsheetError } from '../io/values.ts';
import { findTypo } from './label-typos.ts';
import { POLARITIES, type Sentence } from '../text/sentence.ts';

/** The label of an aspect that is both positive and negative, which is none of the classes. */
const CONFLICT = 'conflict';

const [NEGATIVE, NEUTRAL, POSITIVE] = POLARITIES;
const SHORT_FORMS = new Map([
  ['neg', NEGATIVE],
  ['neu', NEUTRAL],
  ['neut', NEUTRAL],
  ['pos', POSITIVE],
]);
const SIGNS = ['-1', '0', '1'];

const MISSING_MARKER = /^(|\?+|n\/a|n\.a\.?|na|<na>|nan|null|nil|undefined)$/;

/** Missing beside standard or numeric labels, but possibly a class of another label set. */
const AMBIGUOUS_MARKER = /^([-–—.]+|none|unknown|missing|unlabell?ed|tbd|todo)$/;

const compareText = (a: string, b: string): number => a.localeCompare(b, 'en', { numeric: true });

/** The distinct labels in a stable order: the standard ones as in `POLARITIES`, numbers by value, then the rest. */
export function labelsOf<Label extends string>(sentences: readonly Sentence<Label>[]): Label[] {
  const labels = new Set(sentences.flatMap(({ aspects }) => aspects.map(({ polarity }) => polarity)));
  const getRank = (label: string): number =>
    POLARITIES.includes(label) ? POLARITIES.indexOf(label) : POLARITIES.length + Number(Number.isNaN(Number(label)));
  return [...labels].sort(
    (a, b) => getRank(a) - getRank(b) || Number(a) - Number(b) || compareText(a, b) || (a < b ? -1 : 1),
  );
}

/** A label as a file writes it, and its location. */
export interface LabelUse {
  label?: unknown;
  location: string;
}

/** Returns a key that is equal for all spellings of a label. */
function getLabelKey(label: string): string {
  const key = label.trim().replace(/\s+/g, ' ').normalize('NFKC').toLowerCase().replace('−', '-');
  return /^[-+]?\d+(\.\d+)?$/.test(key) ? String(Number(key)) : (SHORT_FORMS.get(key) ?? key);
}

/** Whether `value` spells a standard label or `conflict`. */
export function isPolarityName(value: unknown): boolean {
  return typeof value === 'string' && [...POLARITIES, CONFLICT].includes(getLabelKey(value));
}

function getSpelling(label: unknown): string {
  return typeof label === 'object' ? '' : String(label ?? '').trim();
}

export interface LabelOptions {
  /** The label set. Default: the labels in use, unless one looks like a typo. */
  labels?: readonly string[];
  /** Whether the format defines -1, 0 and 1 as the standard labels. */
  signed: boolean;
}

/** Returns, for each of `uses`, why it has no label, or `undefined` if it has one. */
export function findMissingLabels(uses: readonly LabelUse[], { labels = [] }: LabelOptions): (string | undefined)[] {
  const statedKeys = new Set(labels.map(getLabelKey));
  const keys = uses.map(({ label }) => getLabelKey(getSpelling(label)));
  const isMarker = (key: string): boolean => MISSING_MARKER.test(key) || isSpreadsheetError(key.toUpperCase());
  const isStandardSet = [...new Set(keys)].every(
    (key) => isMarker(key) || AMBIGUOUS_MARKER.test(key) || isPolarityName(key) || !Number.isNaN(Number(key)),
  );
  return uses.map(({ label }, index) => {
    const key = keys[index];
    if (key === '') return `the polarity is ${label instanceof Object ? 'not a word or a number' : 'missing'}`;
    const isMissing = !statedKeys.has(key) && (isMarker(key) || (isStandardSet && AMBIGUOUS_MARKER.test(key)));
    return isMissing ? `the polarity is missing (${JSON.stringify(getSpelling(label))})` : undefined;
  });
}

/**
 * Derives the label set from `uses`, and returns a function from a written label to its class. That returns `undefined`
 * for `conflict` and an `Error` for a label outside the set. Without `labels`, a probable typo in `uses` is thrown.
 */
export function createLabelResolver(
  uses: readonly LabelUse[],
  { labels: statedLabels, signed }: LabelOptions,
): (label: unknown) => string | undefined | Error {
  const usesByKey = group(uses, ({ label }) => getLabelKey(getSpelling(label)));
  usesByKey.delete(CONFLICT);
  const hasSigns = signed && (usesByKey.has('-1') || usesByKey.keys().every((key) => SIGNS.includes(key)));
  const labels = statedLabels ?? (hasSigns ? POLARITIES : undefined);
  const names = new Map(labels?.map((label) => [getLabelKey(label), label]));
  // Outside such a format, 0 and 1 alone may as well mean negative and positive.
  if ((signed || usesByKey.has('-1')) && !SIGNS.some((sign) => names.has(sign))) {
    SIGNS.forEach((sign, index) => {
      const name = names.get(POLARITIES[index]);
      if (name !== undefined) names.set(sign, name);
    });
  }

  if (!labels) {
    const typo = findTypo(new Map(Array.from(usesByKey, ([key, { length }]) => [key, length])));
    if (typo) {
      const [{ location, label }] = usesByKey.get(typo.label) ?? [];
      const description = `${location}: the polarity is ${JSON.stringify(getSpelling(label))}, ${typo.reason}.`;
      const hint = 'Correct it or, if it is a class, list all the classes as "labels"';
      throw new CodedError('ERR_LABEL_TYPO', description, hint);
    }
    for (const [key, keyUses] of usesByKey) {
      const spellings = group(keyUses, ({ label }) => getSpelling(label));
      const commonSpelling = greatest(spellings, ([, { length }]) => length)?.[0] ?? key;
      names.set(key, POLARITIES.includes(key) || !Number.isNaN(Number(key)) ? key : commonSpelling);
    }
  }
  return (label) => {
    const key = getLabelKey(getSpelling(label));
    if (key === CONFLICT || names.has(key)) return names.get(key);
    if (!labels && POLARITIES.includes(key)) return key;
    const expected = `expected ${(labels ?? [...names.values()]).join(', ')} or ${CONFLICT}`;
    const description = `the polarity is ${JSON.stringify(getSpelling(label))}; ${expected}.`;
    return new CodedError('ERR_UNKNOWN_LABEL', description, 'Any other set must be given as "labels"');
  };
}
