import type { Tree, Word } from '../text/sentence.ts';
import { readIndex } from './offsets.ts';

/** The span of each token in the tokens joined by single spaces. */
export function getJoinedWords(tokens: readonly string[]): Word[] {
  let end = -1;
  return tokens.map((text) => {
    const start = end + 1;
    end = start + text.length;
    return { text, start, end };
  });
}

/** Checks a file's heads and relations: one of each for every word, and a root above every word. */
export function readTree(words: Word[], rawHeads: readonly unknown[] = [], relations: string[] = []): Tree {
  if (rawHeads.length !== words.length || relations.length !== words.length) {
    throw new Error(`there are ${words.length} tokens, but ${rawHeads.length} heads and ${relations.length} relations`);
  }
  const heads = rawHeads.map((value, index) => {
    const head = readIndex(`head of token ${index + 1}`, value);
    if (head > words.length) throw new Error(`the head of token ${index + 1} is ${head}, which is past the last token`);
    return head;
  });
  const reachedFrom = new Uint32Array(words.length + 1);
  for (let first = 1; first <= words.length; first++) {
    let token = first;
    for (; token !== 0 && reachedFrom[token] === 0; token = heads[token - 1]) reachedFrom[token] = first;
    if (reachedFrom[token] === first) throw new Error(`the heads form a cycle through token ${token}`);
  }
  return { words, heads, relations };
}

/** The span of each token in the text that was tokenized. */
export function alignTokens(tokens: readonly string[], text: string): Word[] {
  let end = 0;
  return tokens.map((token, index) => {
    const start = text.indexOf(token, end);
    if (start < 0) throw new Error(`token ${index + 1}, ${JSON.stringify(token)}, is not in the sentence`);
    end = start + token.length;
    return { text: token, start, end };
  });
}
