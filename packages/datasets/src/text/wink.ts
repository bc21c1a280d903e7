import { createRequire } from 'node:module';
import type { Model, WinkMethods } from 'wink-nlp';

// wink caches every unknown token permanently, and misreads them once it has about a million. So an instance is replaced
// after this many characters, which takes about 50 ms.
const MAX_CHARACTERS_PER_INSTANCE = 1_000_000;

/** Every word that wink splits matches this, and few others do. */
const CONTRACTION = new RegExp(
  '^(?:(?:ai|am|are|cai?|could|dares?|das|did|do|does|go|had|have|is|may|might|must|ought|sha|shall|should|was|were|wo|would)nt' +
    '|(?:could|how|it|may|might|must|not|should|that|there|these|they|those|what|where|who|why|would|you)(?:ll|ve)' +
    '|(?:how|that|therea|these|they|those|what|where|why|you)re|(?:he|i|we)ve|cannot|iam)$',
  'i',
);

let createInstance: (() => WinkMethods) | undefined;
let instance: WinkMethods | undefined;
let charactersRead = 0;

function loadFactory(): () => WinkMethods {
  const require = createRequire(import.meta.url);
  const wink = require('wink-nlp') as (model: Model, pipe: string[]) => WinkMethods;
  const model = require('wink-eng-lite-web-model') as Model & { metaCER: () => unknown };
  // Each call of metaCER doubles a string inside the model, and the 21st throws.
  const metaCER = model.metaCER();
  return () => wink({ ...model, metaCER: () => metaCER }, ['sbd']);
}

/**
 * Whether wink might split one of these plain words and periods, or end a sentence before the last. It takes a tenth of
 * a second to load, which most single sentences avoid.
 */
export function needsWink(words: readonly string[]): boolean {
  return words.some((word, index) => CONTRACTION.test(word) || (word.includes('.') && index < words.length - 1));
}

/** wink-nlp's tokens of a text, and the position of the last token of each sentence. Loads wink on first use. */
export function readWithWink(text: string): { tokens: string[]; lastTokens: Set<number> } {
  if (!instance || charactersRead > MAX_CHARACTERS_PER_INSTANCE) {
    createInstance ??= loadFactory();
    instance = createInstance();
    charactersRead = 0;
  }
  charactersRead += text.length;
  const document = instance.readDoc(text);
  const spans = document.sentences().out(instance.its.span) as number[][];
  return { tokens: document.tokens().out(), lastTokens: new Set(spans.map(([, last]) => last)) };
}
