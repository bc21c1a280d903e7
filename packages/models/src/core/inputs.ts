import { wordSpan } from '@aspectgraph/datasets';
import { splitWords } from '@aspectgraph/datasets/words';
import type { AspectSentence } from '@aspectgraph/baselines';
import type { Encoding } from '@aspectgraph/encoders';
import type { UnlabeledSentence } from './define-model.ts';

/** Encodes one (sentence, aspect term) pair for each aspect. */
export function createPairInputs(
  model: { encode(text: string, term: string): Encoding },
  { text, aspects }: UnlabeledSentence,
): Encoding[] {
  return aspects.map(({ start, end }) => model.encode(text, text.slice(start, end)));
}

/** Converts character offsets to word indices. The words are the tree's, or `splitWords`' if there is no tree. */
export function toWordSentence({ text, aspects, tree }: UnlabeledSentence): AspectSentence {
  const words = tree?.words ?? splitWords(text);
  return {
    ...(tree && { heads: tree.heads, relations: tree.relations }),
    words: words.map((word) => word.text),
    aspects: aspects.map((aspect) => wordSpan(words, aspect)),
  };
}
