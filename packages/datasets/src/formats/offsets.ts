import { least } from 'd3-array';
import { findTerm } from '../text/find-term.ts';
import type { Span } from '../text/sentence.ts';

/** Two offsets as a file writes them, each keyed by its name in the file. */
export type Offsets = Record<string, unknown>;

/** Reads a nonnegative integer, which may be written as a string. */
export function readIndex(name: string, value: unknown): number {
  if (value === undefined) throw new Error(`"${name}" is missing`);
  if (typeof value === 'object' || !/^\s*\d+(\.0+)?\s*$/.test(String(value))) {
    throw new Error(`"${name}" must be a nonnegative integer, not ${JSON.stringify(value)}`);
  }
  return Number(value);
}

/** Checks that the offsets are a span of at least one out of `length` units. */
export function readSpan(offsets: Offsets, { length, unit }: { length: number; unit: string }): Span {
  const [start, end] = Object.entries(offsets).map(([name, value]) => readIndex(name, value));
  if (start >= end || end > length) {
    throw new Error(`from ${start} to ${end} is not a span of the sentence's ${length} ${unit}`);
  }
  return { start, end };
}

/** Throws unless the text at `offsets` matches the stated term. Otherwise the label would apply to other words. */
export function checkTerm(expected: string, actual: string, offsets: Offsets): void {
  if (matchesTerm(expected, actual)) return;
  const names = Object.keys(offsets).join('" and "');
  throw new Error(`the term is ${JSON.stringify(expected)}, but "${names}" point at ${JSON.stringify(actual)}`);
}

function matchesTerm(expected: string, actual: string): boolean {
  // XML turns a tab or line break in an attribute into a space, but keeps it in the text.
  const normalizeTerm = (text: string): string => text.replace(/\s+/g, ' ').trim().toLowerCase().normalize();
  return expected === actual || normalizeTerm(expected) === normalizeTerm(actual);
}

/**
 * Reads character offsets, which may count UTF-16 units, code points (as Python does) or composed characters. `term`
 * selects the unit, or else word boundaries do. If several fit, `start` and `end` are UTF-16 units, as this project
 * writes them, and other names are code points.
 */
export function readCharacterSpan(text: string, offsets: Offsets, term?: string): Span {
  const units = readSpan(offsets, { length: text.length, unit: 'characters' });
  const points = /[\ud800-\udfff]/.test(text) ? convertOffsets(Array.from(text), units) : units;
  if (term === undefined) {
    if (!points || points.end === units.end) return units;
    const wordAligned = [units, points].filter((span) => isWordAligned(text, span));
    if (wordAligned.length === 1) return wordAligned[0];
    throw new Error('the offsets may count code points or UTF-16 units, which differ here; add the term beside them');
  }
  const composed = /\p{M}/u.test(text) ? convertOffsets(text.match(/[^]\p{M}*/gu) ?? [], units) : undefined;
  const candidates = [...('start' in offsets ? [units, points] : [points, units]), composed].filter(
    (span) => span !== undefined,
  );
  const getText = ({ start, end }: Span): string => text.slice(start, end);
  const span =
    candidates.find((candidate) => getText(candidate) === term) ??
    candidates.find((candidate) => matchesTerm(term, getText(candidate))) ??
    candidates[0];
  checkTerm(term, getText(span), offsets);
  return span;
}

/** Converts indices into `characters` to UTF-16 offsets. */
function convertOffsets(characters: string[], { start, end }: Span): Span | undefined {
  const getOffset = (index: number): number => characters.slice(0, index).join('').length;
  return end > characters.length ? undefined : { start: getOffset(start), end: getOffset(end) };
}

function isWordAligned(text: string, { start, end }: Span): boolean {
  const covered = text.slice(start, end);
  return findTerm(text, covered).some((span) => span.start === start && span.end === end);
}

/**
 * Returns the occurrence of `term` that is nearest to `offset`, for published datasets whose offsets are inexact.
 * Whitespace may differ, as it does after tokenization.
 */
export function findNearestOccurrence(text: string, term: string, offset: number): Span | undefined {
  let occurrences = [...findTerm(text, term), ...findSubstring(text, term)];
  if (occurrences.length === 0 && term.trim() !== '') {
    const pattern = Array.from(term.replace(/\s/g, ''), (character) => RegExp.escape(character)).join('\\s*');
    const matches = text.matchAll(new RegExp(pattern, 'gi'));
    occurrences = Array.from(matches, ({ 0: match, index }) => ({ start: index, end: index + match.length }));
  }
  return least(occurrences, ({ start }) => Math.abs(start - offset));
}

/** Every exact occurrence of `term`, including those inside words. */
function findSubstring(text: string, term: string): Span[] {
  const spans: Span[] = [];
  for (let start = text.indexOf(term); term !== '' && start >= 0; start = text.indexOf(term, start + 1)) {
    spans.push({ start, end: start + term.length });
  }
  return spans;
}

/** The occurrence of a term that SetFit's `ordinal` selects, or `undefined` if the term is not in the text as whole words. */
export function readOrdinal(text: string, term: string, value: unknown): Span | undefined {
  const ordinal = readIndex('ordinal', value);
  const wholeWordSpans = findTerm(text, term);
  if (wholeWordSpans.length === 0) return undefined;
  // SetFit counts the "ice" in "service" too, but a person does not.
  const substringSpan = findSubstring(text, term).at(ordinal);
  const span = wholeWordSpans.find(({ start }) => start === substringSpan?.start) ?? wholeWordSpans.at(ordinal);
  if (span) return span;
  throw new Error(
    `"ordinal" is ${ordinal}, but it counts from 0 and the text has ${wholeWordSpans.length} of "${term}"`,
  );
}
