import { detectSubwordScheme } from '@aspectgraph/encoders/subwords';
import { ByteLevelDecoder } from '@huggingface/tokenizers';

export interface ReadableToken {
  text: string;
  /**
   * `special` is an encoder's control token. `aspect` is the marked mention with its guillemets, or the repeated
   * aspect.
   */
  role: 'plain' | 'aspect' | 'special';
}

const byteDecoder = new ByteLevelDecoder({ type: 'ByteLevel' });

const SPECIAL = /^(\[(CLS|SEP|UNK)\]|<(s|\/s|unk|sep|cls)>)$/;
const SEPARATOR = /^(\[SEP\]|<\/s>|<sep>)$/;
const CONTINUATION_MARK = '…';

/** Converts encoder tokens to display text. A subword that continues a word starts with "…". */
export function formatTokens(tokens: readonly string[]): ReadableToken[] {
  const texts = decodeTokens(tokens);
  const open = texts.findIndex((text) => text.startsWith('«'));
  const close = texts.findLastIndex((text) => text.startsWith('»'));
  const separator = tokens.findIndex((token) => SEPARATOR.test(token));
  return texts.map((text, index) => {
    if (SPECIAL.test(tokens[index])) return { text, role: 'special' };
    const isAspect = (open >= 0 && open <= index && index <= close) || (separator >= 0 && index > separator);
    return { text, role: isAspect ? 'aspect' : 'plain' };
  });
}

function decodeTokens(tokens: readonly string[]): string[] {
  const { name, isContinuation, stripMarker } = detectSubwordScheme(tokens);
  if (name === 'byte-level') return decodeByteLevelTokens(tokens);
  return tokens.map((token, index) => {
    const piece = stripMarker(token);
    if (!isContinuation(token)) return piece || '␣';
    if (name === 'wordpiece') return piece ? CONTINUATION_MARK + piece : token;
    return /^[\p{L}\p{N}]/u.test(token) && /[\p{L}\p{N}]$/u.test(tokens[index - 1] ?? '')
      ? CONTINUATION_MARK + token
      : token;
  });
}

/** Tokens that split a character's bytes each show the jointly decoded text and their position in the run. */
function decodeByteLevelTokens(tokens: readonly string[]): string[] {
  const runs: string[][] = [];
  for (const token of tokens) {
    const startsInsideCharacter = byteDecoder.byte_decoder[token[0]] >> 6 === 0b10;
    if (startsInsideCharacter) runs[runs.length - 1].push(token);
    else runs.push([token]);
  }
  const decoded = runs.map((run) => byteDecoder.convert_tokens_to_string(run));
  return runs.flatMap((run, index) => {
    const continues =
      /^[\p{L}\p{M}\p{N}]/u.test(decoded[index]) && /[\p{L}\p{M}\p{N}]$/u.test(decoded[index - 1] ?? '');
    const text =
      (continues ? CONTINUATION_MARK : '') + escapeInvisibleCharacters(decoded[index].replace(/^ /, '') || ' ');
    return run.map((_, part) => (run.length > 1 ? `${text} (${part + 1}/${run.length})` : text));
  });
}

function escapeInvisibleCharacters(text: string): string {
  return text
    .replaceAll(' ', '␣')
    .replace(
      /[\p{C}\p{Z}\p{DI}]/gu,
      (character) => `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`,
    );
}
