import type { Span } from './sentence.ts';

/** Returns a string that is equal for equal offsets. */
export const getSpanKey = ({ start, end }: Span): string => `${start}-${end}`;

/** Maps each distinct `getSpanKey` to the last of `spans` that has it, in order of first appearance. */
export function indexBySpan<T extends Span>(spans: readonly T[]): Map<string, T> {
  return new Map(spans.map((span) => [getSpanKey(span), span]));
}
