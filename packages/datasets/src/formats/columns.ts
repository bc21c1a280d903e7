import { CodedError, type ErrorCode } from '@aspectgraph/messages';
import type { FormatOptions } from './entry.ts';

/** The column names of each role, as tiers in order of preference. */
const COLUMN_NAMES = {
  text: [
    ['text', 'sentence'],
    ['reviewtext', 'reviewbody'],
    ['review'],
    ['rawtext', 'texts', 'sentences', 'reviews'],
    ['comment', 'comments', 'feedback', 'content', 'body'],
  ],
  aspect: [
    ['aspects', 'aspectterms'],
    ['aspect', 'term', 'span', 'aspectterm'],
    ['target', 'targets', 'targetentity'],
  ],
  /** The term of an item in a list of aspects. Beside a target, `aspect` is a category. */
  term: [['term', 'span', 'aspectterm'], ['targetentity', 'target'], ['aspect'], ['text']],
  label: [['label', 'polarity', 'sentiment'], ['labels']],
  start: [
    ['start', 'from'],
    ['begin', 'startoffset'],
  ],
  end: [['end', 'to'], ['endoffset']],
  ordinal: [['ordinal']],
  opinion: [['opinion', 'opinionterm']],
};

export type Role = keyof typeof COLUMN_NAMES;

const COLUMN_ERROR_CODES: Partial<Record<Role, ErrorCode>> = {
  text: 'ERR_TEXT_COLUMN',
  aspect: 'ERR_ASPECT_COLUMN',
  label: 'ERR_LABEL_COLUMN',
};

type RequestedColumns = Partial<Record<Role, string>> & FormatOptions['columns'];

const TEXT_WORD = /^(text|sentence|review|comment|feedback|content|body|message|tweet)s?$/;
const QUALIFIER_WORD =
  /^(customer|client|guest|user|buyer|student|employee|patient|product|verified|positive|negative|original|translated|cleaned|full|open|free|written|additional|other|your)s?$/;
const METADATA_WORD =
  /^(id|title|headline|summary|name|author|date|time|url|link|source|type|status|language|count|number|total|length|score|rating|reply|response)s?$/;

/** Removes letter case, spaces and punctuation. */
function normalizeName(name: string): string {
  return (
    name
      .normalize()
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, '') || name
  );
}

function splitName(name: string): string[] {
  return name.split(/[^\p{L}]+|(?<=\p{Ll})(?=\p{Lu})/u).map((word) => word.toLowerCase());
}

/** Whether `name` describes a text instead of holding it, as `review_title` does. */
export function isMetadataName(name: string): boolean {
  return splitName(name).some((word) => METADATA_WORD.test(word));
}

/** Whether `name` is a compound such as `customer_reviews`. */
function isCompoundTextName(name: string): boolean {
  if (!/^\w+([ .-]\w+){0,2}$/.test(name)) return false;
  const words = splitName(name);
  // With spaces, it may be a short text such as "Great reviews" in a file without a header.
  if (name.includes(' ') && !words.every((word) => TEXT_WORD.test(word) || QUALIFIER_WORD.test(word))) return false;
  return words.some((word) => TEXT_WORD.test(word)) && !isMetadataName(name);
}

/** Returns the `names` that may have `role`, as non-empty tiers in order of preference. */
export function getCandidateTiers(names: readonly string[], role: Role, requested: RequestedColumns = {}): string[][] {
  const requestedName = requested[role];
  if (requestedName !== undefined && names.includes(requestedName)) {
    return [names.filter((name) => name === requestedName)];
  }
  const keys = names.map(normalizeName);
  const keyTiers = requestedName === undefined ? COLUMN_NAMES[role] : [[normalizeName(requestedName)]];
  const tiers = keyTiers.map((tier) => names.filter((_, index) => tier.includes(keys[index])));
  if (role === 'text' && requestedName === undefined) {
    tiers.push(names.filter((name) => isCompoundTextName(name) && !tiers.some((tier) => tier.includes(name))));
  }
  return tiers.filter(({ length }) => length > 0);
}

/** Returns the only one of `candidates`, and throws if there are several. */
export function selectOnlyColumn(candidates: readonly string[], role: Role): string | undefined {
  if (candidates.length < 2) return candidates.at(0);
  throw createColumnError(role, `the columns ${quoteNames(candidates)} could each be the ${role}; rename one, or`);
}

/** Creates an error that the `columns` option for `role` fixes. */
export function createColumnError(role: Role, description: string): Error {
  const [code, hint] = [COLUMN_ERROR_CODES[role], `choose the ${role} column`];
  return code ? new CodedError(code, description, hint) : new Error(`${description} ${hint}`);
}

/** Finds the column of `role` by name. Throws if it is ambiguous, or requested and absent. */
export function findColumn(names: readonly string[], role: Role, requested: RequestedColumns = {}): string | undefined {
  const [candidates = []] = getCandidateTiers(names, role, requested);
  if (candidates.length === 0 && requested[role] !== undefined) throw createMissingColumnError(names, role, requested);
  return selectOnlyColumn(candidates, role);
}

/** Creates the error for a required column that is not among `names`. */
export function createMissingColumnError(
  names: readonly string[],
  role: Role,
  requested: RequestedColumns = {},
): Error {
  const available = names.length === 0 ? '' : ` among ${quoteNames(names)}`;
  if (requested[role] !== undefined) {
    return new Error(`no column is named ${JSON.stringify(requested[role])}${available}`);
  }
  const expected = COLUMN_NAMES[role][role === 'aspect' ? 1 : 0].slice(0, 3);
  return createColumnError(role, `no ${role} column${available}; name one ${expected.join(' or ')}, or`);
}

/**
 * Scores a row as a header: 0 without a text column, else the number of roles that it names. A compound name of the
 * text counts as 0.5, because a title or a short review can look like one.
 */
export function scoreHeader(names: readonly string[], requested?: RequestedColumns): number {
  const [textNames] = getCandidateTiers(names, 'text', requested);
  if (!textNames) return 0;
  const isExact = requested?.text !== undefined || COLUMN_NAMES.text.flat().includes(normalizeName(textNames[0]));
  const otherRoles = (['aspect', 'label', 'start', 'end', 'ordinal'] as const).filter(
    (role) => getCandidateTiers(names, role, requested).length > 0,
  );
  return (isExact ? 1 : 0.5) + otherRoles.length;
}

/** Formats the first 20 of `names` for a message. */
export function quoteNames(names: readonly string[]): string {
  const quoted = names.slice(0, 20).map((name) => JSON.stringify(name.length > 40 ? `${name.slice(0, 40)}…` : name));
  return quoted.join(', ') + (names.length > quoted.length ? ', …' : '');
}
