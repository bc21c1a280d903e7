import { preTokenize } from './text/pre-tokenize.ts';
import type { Span, Word } from './text/sentence.ts';
import { needsWink, readWithWink } from './text/wink.ts';

const MAX_CHARACTERS = 1_000_000;

const PLAIN_WORD = /^[a-z]{1,20}$/i;
const CLOSING_PUNCTUATION = /^["'”’)\]}»」』）]$/;

/** A sentence of a text. It starts with its first word and ends with its last. */
export interface SentenceSpan extends Span {
  words: Word[];
}

/** The words and punctuation marks of an English text. Every character but whitespace is in exactly one. */
export function splitWords(text: string): Word[] {
  return splitSentences(text).flatMap(({ words }) => words);
}

/** The sentences of an English text, with their words. All offsets index `text`. */
export function splitSentences(text: string): SentenceSpan[] {
  if (text.length > MAX_CHARACTERS) {
    throw new RangeError(`The text has ${text.length} characters, and the limit is ${MAX_CHARACTERS}`);
  }
  const { words, finalWords } = readWords(text);
  const sentences: SentenceSpan[] = [];
  let first = 0;
  let ending = false;
  words.forEach((word, index) => {
    const next = words.at(index + 1);
    ending = finalWords.has(word) || (ending && CLOSING_PUNCTUATION.test(word.text));
    if (next && !isSentenceBoundary(word, next, { gap: text.slice(word.end, next.start), ending })) return;
    sentences.push({ start: words[first].start, end: word.end, words: words.slice(first, index + 1) });
    first = index + 1;
    ending = false;
  });
  return sentences;
}

function isSentenceBoundary(word: Word, next: Word, { gap, ending }: { gap: string; ending: boolean }): boolean {
  if (gap === '') {
    // "Great food.Bad service." has two sentences, and "file.name" has one.
    return (
      ending &&
      (/^[\p{Lu}\p{Lo}]/u.test(next.text) || /[。！？]/.test(word.text)) &&
      !CLOSING_PUNCTUATION.test(next.text)
    );
  }
  if (ending) return true;
  const lineBreaks = gap.match(/\r\n|[\n\r\u2028\u2029]/g)?.length ?? 0;
  // A single break before a lower-case word, or after a comma, is a wrapped line.
  return lineBreaks > 1 || (lineBreaks === 1 && !/^\p{Ll}/u.test(next.text) && word.text !== ',');
}

/**
 * wink gives no offsets, drops some whitespace, splits words outside Latin-1, and takes more than linear time on some
 * runs of punctuation. So it reads a placeholder for each piece, splits plain words such as "cannot" and "dont", and finds
 * the sentence boundaries.
 */
function readWords(text: string): { words: Word[]; finalWords: Set<Word> } {
  const pieces = preTokenize(text);
  const words: Word[] = [];
  const finalWords = new Set<Word>();
  const placeholders = pieces.map(getPlaceholder);
  if (!needsWink(placeholders)) return { words: pieces, finalWords };
  const { tokens, lastTokens } = readWithWink(placeholders.join(' '));
  let token = 0;
  pieces.forEach((piece, index) => {
    const isSplittable = PLAIN_WORD.test(piece.text);
    if (!isSplittable) words.push(piece);
    for (let offset = 0; offset < placeholders[index].length; token++) {
      const start = piece.start + offset;
      const { length } = tokens[token];
      if (isSplittable) words.push({ text: text.slice(start, start + length), start, end: start + length });
      if (lastTokens.has(token)) finalWords.add(words[words.length - 1]);
      offset += length;
    }
  });
  return { words, finalWords };
}

function getPlaceholder({ text }: Word, index: number, pieces: Word[]): string {
  if (PLAIN_WORD.test(text) || /^[a-z][a-z.]{0,15}\.$/i.test(text)) return text;
  // An ellipsis is a pause, unless a capital follows.
  if (/^(\.{2,}|…)$/.test(text)) return /^\p{Lu}./u.test(pieces.at(index + 1)?.text ?? '') ? '.' : ',';
  if (/^[.!?。！？]/.test(text)) return '.';
  return 'x';
}
