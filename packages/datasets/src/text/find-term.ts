import { SPACED } from './scripts.ts';
import type { Span } from './sentence.ts';

// A unit is a run of whitespace, or a character with its accents, or a Korean syllable in separate letters.
const UNIT = /\s+|[^][\p{M}\u1160-\u11ff]*/gu;

// A term cannot start or end inside a word, or inside a number such as 5.1.
const INSIDE_WORD = new RegExp(String.raw`(?=${SPACED})(?<=${SPACED}\p{M}*)|(?<=\d)(?=\.\d)|(?<=\d\.)(?=\d)`, 'uy');

/**
 * Every occurrence of a term as whole words, left to right and without overlap. The term is plain text. Letter case,
 * the kind and amount of whitespace, the style of an apostrophe and the encoding of accents make no difference.
 */
export function findTerm(text: string, term: string): Span[] {
  const normalizedTerm = normalizeForMatch(term.trim()).normalized;
  if (normalizedTerm === '') return [];
  const { normalized, sourceOffsets } = normalizeForMatch(text);
  const isWordBoundary = (index: number): boolean => {
    INSIDE_WORD.lastIndex = sourceOffsets[index];
    return sourceOffsets[index] >= 0 && !INSIDE_WORD.test(text);
  };
  const spans: Span[] = [];
  for (let index = normalized.indexOf(normalizedTerm); index >= 0;) {
    const end = index + normalizedTerm.length;
    const isWholeWord = isWordBoundary(index) && isWordBoundary(end);
    if (isWholeWord) spans.push({ start: sourceOffsets[index], end: sourceOffsets[end] });
    index = normalized.indexOf(normalizedTerm, isWholeWord ? end : index + 1);
  }
  return spans;
}

/** Normalizes `text`. `sourceOffsets` maps each index of the result to one of `text`, or to -1 inside a unit. */
function normalizeForMatch(text: string): { normalized: string; sourceOffsets: number[] } {
  const sourceOffsets: number[] = [];
  const normalized = text.replace(UNIT, (unit, index: number) => {
    const normalizedUnit = normalizeUnit(unit);
    sourceOffsets.push(index);
    for (let extra = 1; extra < normalizedUnit.length; extra++) sourceOffsets.push(-1);
    return normalizedUnit;
  });
  sourceOffsets.push(text.length);
  return { normalized, sourceOffsets };
}

function normalizeUnit(unit: string): string {
  if (unit.trim() === '') return ' ';
  if (unit === '’') return "'";
  // Going through upper case makes ß equal to ss, and ς to σ. A variation selector only styles an emoji.
  return unit
    .toLowerCase()
    .toUpperCase()
    .normalize('NFD')
    .replace(/(?<=.)[\ufe0e\ufe0f]/u, '');
}
