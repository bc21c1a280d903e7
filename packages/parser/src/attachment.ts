import { accuracy } from '@aspectgraph/metrics';
import type { ParsedText } from './conllu.ts';
import type { Analysis, Parser } from './parser.ts';

/** Fractions of all words, punctuation included, in [0, 1]. */
export interface AttachmentScores {
  /** Unlabeled attachment score: the head is correct. */
  uas: number;
  /** Labeled attachment score: the head and the relation are correct, with its subtype (`nmod` is not `nmod:poss`). */
  las: number;
  /** Part-of-speech tag accuracy. */
  tags: number;
}

/** Scores a parser on gold tokenization. The parser receives only the words. */
export function attachmentScores(parser: Pick<Parser, 'parseWords'>, gold: readonly ParsedText[]): AttachmentScores {
  const predicted = parser.parseWords(gold.map(({ words }) => words.map((word) => word.text)));
  const computeAccuracy = (getLabels: (sentence: Analysis) => (string | number)[]): number =>
    accuracy(gold.flatMap(getLabels), predicted.flatMap(getLabels));
  return {
    uas: computeAccuracy(({ heads }) => heads),
    las: computeAccuracy(({ heads, relations }) => heads.map((head, word) => `${head} ${relations[word]}`)),
    tags: computeAccuracy(({ tags }) => tags),
  };
}
