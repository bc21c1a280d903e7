/** How a tokenizer's token strings mark word boundaries. */
export interface SubwordScheme {
  readonly name: 'wordpiece' | 'byte-level' | 'sentencepiece';
  /** Whether `token` continues the preceding token, as opposed to starting a word. */
  isContinuation(token: string): boolean;
  /** Returns `token` without its boundary marker. The result is empty if `token` is only the marker. */
  stripMarker(token: string): string;
}

function createScheme(name: SubwordScheme['name'], marker: string, marks: 'start' | 'continuation'): SubwordScheme {
  return {
    name,
    isContinuation: (token) => token.startsWith(marker) === (marks === 'continuation'),
    stripMarker: (token) => (token.startsWith(marker) ? token.slice(marker.length) : token),
  };
}

export const WORDPIECE = createScheme('wordpiece', '##', 'continuation');
export const BYTE_LEVEL = createScheme('byte-level', 'Ġ', 'start');
export const SENTENCEPIECE = createScheme('sentencepiece', '▁', 'start');

/** Infers the scheme from the tokens of a whole encoding, for stored tokens whose tokenizer is not loaded. */
export function detectSubwordScheme(tokens: readonly string[]): SubwordScheme {
  // SentencePiece starts every text with its marker.
  if (tokens.at(-1) === '<cls>' || tokens[1]?.startsWith('▁')) return SENTENCEPIECE;
  if (tokens[0] === '<s>') return BYTE_LEVEL;
  // ModernBERT has BERT's special tokens.
  const hasToken = (pattern: RegExp): boolean => tokens.some((token) => pattern.test(token));
  return hasToken(/^Ġ/) && !hasToken(/^##\p{L}/u) ? BYTE_LEVEL : WORDPIECE;
}
