import type { WordSpan } from '@aspectgraph/hybrid-graph';
import { encodeBioTags } from '@aspectgraph/hybrid-graph/bio';
import { maxIndex } from 'd3-array';

// BIO tags: a word is outside every aspect, begins one, or is inside one after its first word.
const [OUTSIDE, BEGIN, INSIDE] = [0, 1, 2];
export const TAG_COUNT = 3;

/** Returns the tags of `length` words. Of overlapping spans, the longer one is tagged. */
export function encodeTags(length: number, spans: readonly WordSpan[]): number[] {
  const disjointSpans: WordSpan[] = [];
  for (const span of spans.toSorted((a, b) => b.to - b.from - (a.to - a.from))) {
    if (disjointSpans.every(({ from, to }) => to <= span.from || from >= span.to)) disjointSpans.push(span);
  }
  return encodeBioTags(length, disjointSpans, { outside: OUTSIDE, begin: BEGIN, inside: INSIDE });
}

/** Viterbi decoding, in which an inside tag cannot start a span. `scores` has a row of tag logits for each word. */
export function decodeSpans(scores: readonly (readonly number[])[]): WordSpan[] {
  const backpointers: number[][] = [];
  let pathScores = [0, -Infinity, -Infinity];
  for (const row of scores) {
    const bestTag = maxIndex(pathScores);
    const previousTags = [bestTag, bestTag, pathScores[BEGIN] >= pathScores[INSIDE] ? BEGIN : INSIDE];
    pathScores = previousTags.map((tag, next) => pathScores[tag] + row[next]);
    backpointers.push(previousTags);
  }

  const spans: WordSpan[] = [];
  let to = scores.length;
  for (let word = to - 1, tag = maxIndex(pathScores); word >= 0; tag = backpointers[word--][tag]) {
    if (tag === BEGIN) spans.push({ from: word, to });
    if (tag !== INSIDE) to = word;
  }
  return spans.reverse();
}
