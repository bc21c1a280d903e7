import { bisector } from 'd3-array';
import type { Span } from './sentence.ts';

const byStart = bisector((word: Span) => word.start);
const byEnd = bisector((word: Span) => word.end);

/**
 * The positions of the words that a span overlaps, `to` exclusive, so a span that cuts a word gets the whole word.
 * The words must be in the order of the text.
 */
export function wordSpan(words: readonly Span[], { start, end }: Span): { from: number; to: number } {
  const [from, to] = [byEnd.right(words, start), byStart.left(words, end)];
  if (!(start < end && from < to)) throw new RangeError(`The span from ${start} to ${end} overlaps no word`);
  return { from, to };
}
