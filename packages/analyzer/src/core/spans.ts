import { inspect } from 'node:util';
import { findTerm, type Span } from '@aspectgraph/datasets';
import type { AspectQuery, MissingAspect } from './results.ts';

/** Returns the mentions of `aspects`, in the same order. Throws if a span is invalid for `text`. */
export function locateAspects(text: string, aspects: readonly AspectQuery[]): (Span | MissingAspect)[] {
  if (!Array.isArray(aspects))
    throw new TypeError(`aspects must be an array of terms or spans, not ${inspect(aspects)}.`);
  return aspects.flatMap((aspect: AspectQuery, index): (Span | MissingAspect)[] => {
    if (typeof aspect !== 'string') return [checkSpan(text, aspect, `aspects[${index}]`)];
    const mentions = findTerm(text, aspect);
    if (mentions.length > 0) return mentions;
    return [{ term: aspect, found: false, start: null, end: null, polarity: null, probabilities: null }];
  });
}

/** Returns `{ start, end }`. Throws unless the span covers non-blank text that equals its `term`, if it has one. */
export function checkSpan(text: string, aspect: Span & { term?: string }, location: string): Span {
  const { start, end, term } = aspect ?? {};
  if (!Number.isInteger(start) || !Number.isInteger(end)) {
    throw new TypeError(`${location} must be a term, or a span with integer start and end, not ${inspect(aspect)}.`);
  }
  const subject = `${location}, from ${start} to ${end},`;
  if (start < 0 || end > text.length)
    throw new RangeError(`${subject} is outside the text of ${text.length} characters.`);
  const spanText = text.slice(start, Math.max(start, end));
  if (spanText.trim() === '') throw new RangeError(`${subject} is blank.`);
  if (term !== undefined && term !== spanText) {
    throw new RangeError(
      `${subject} is ${JSON.stringify(spanText)}, not ${JSON.stringify(term)}. Offsets count UTF-16 units.`,
    );
  }
  return { start, end };
}
