/** Word positions from 0, with `to` exclusive. */
export interface WordSpan {
  from: number;
  to: number;
}

export interface ParsedSentence {
  /** Each word's head, counted from 1, or 0 for a root. */
  heads: readonly number[];
  /** The type of the dependency between each word and its head. */
  relations: readonly string[];
  aspects: readonly WordSpan[];
}

/** Every two aspects share an edge, so the graph grows with the square of their number. */
const MAX_ASPECTS = 1000;

/** Throws unless the heads form one or more trees and every aspect is inside the sentence. */
export function checkParsedSentence({ heads, relations, aspects }: ParsedSentence): void {
  const wordCount = heads.length;
  if (relations.length !== wordCount) {
    throw new RangeError(`heads and relations have unequal lengths: ${wordCount} and ${relations.length}.`);
  }
  for (const [word, head] of heads.entries()) {
    if (!Number.isInteger(head) || head < 0 || head > wordCount) {
      throw new RangeError(
        `heads[${word}] is out of range: ${JSON.stringify(head)} is not an integer from 0 to ${wordCount}.`,
      );
    }
    if (typeof relations[word] !== 'string') throw new TypeError(`relations[${word}] is not a string.`);
  }
  checkAcyclic(heads);

  if (aspects.length > MAX_ASPECTS) {
    throw new RangeError(`aspects must have at most ${MAX_ASPECTS} elements, but has ${aspects.length}.`);
  }
  for (const [index, { from, to }] of aspects.entries()) {
    const span = `The span of aspects[${index}], from ${from} to ${to},`;
    if (!Number.isInteger(from) || !Number.isInteger(to)) throw new TypeError(`${span} must have integer bounds.`);
    if (from < 0 || to > wordCount) throw new RangeError(`${span} is outside the sentence of ${wordCount} words.`);
    if (from >= to) throw new RangeError(`${span} is empty.`);
  }
}

/** Throws unless `words` matches `heads` and there is an aspect to classify. It complements `checkParsedSentence`. */
export function checkClassifiable(words: readonly string[], { heads, aspects }: ParsedSentence): void {
  if (words.length !== heads.length) {
    throw new RangeError(`words and heads have unequal lengths: ${words.length} and ${heads.length}.`);
  }
  if (aspects.length === 0) throw new RangeError('The sentence has no aspect to classify.');
}

function checkAcyclic(heads: readonly number[]): void {
  // A traversal stops at a word that an earlier one has shown to lead to a root, so each word is visited once.
  const firstTraversal = new Array<number>(heads.length).fill(-1);
  for (const start of heads.keys()) {
    let word = start;
    for (; word >= 0 && firstTraversal[word] < 0; word = heads[word] - 1) firstTraversal[word] = start;
    if (word >= 0 && firstTraversal[word] === start) throw new Error(`heads has a cycle through heads[${word}].`);
  }
}
