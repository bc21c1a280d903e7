import { decodeUtf8 } from '../io/files.ts';
import type { Word } from '../text/sentence.ts';
import { createMention, type Entry, type EntryOptions, type ParsedRecord, type Mention } from './entry.ts';
import { readEachLine } from './line-formats.ts';
import { decodeLossy, isBlank, type Line } from './lines.ts';
import { alignTokens, getJoinedWords } from './tree.ts';

/** `O`, or a position such as `B` or `T` with an optional type, as in `B-ASP` and `T-POS`. */
const TAG = /^(?:O|([BIES]|T+)(?:-(\S+))?)$/;

/** Tag types that mark an aspect without labeling it. */
const UNLABELED_TYPE = /^(ASP|ASPECT|TERM|AS|A)$/i;

const MAX_SENTENCE_TOKENS = 100_000;

interface TaggedToken {
  token: string;
  tag: string;
  label?: string;
}

/** Reads lines of `word=TAG` pairs, which `sentence####` may precede. */
export function readTaggedLines(lines: AsyncIterable<Line>): AsyncIterable<Entry> {
  return readEachLine(lines, (line) => {
    const parts = line.trim().split('####');
    const tokens = (parts[1] ?? parts[0])
      .trim()
      .split(/ +/)
      .map((pair): TaggedToken => {
        const separatorIndex = pair.lastIndexOf('=');
        const tag = pair.slice(separatorIndex + 1);
        if (separatorIndex < 1 || !TAG.test(tag)) throw new Error(`expected word=TAG, got ${JSON.stringify(pair)}`);
        return { token: pair.slice(0, separatorIndex), tag };
      });
    const words = tokens.map(({ token }) => token);
    // The sentence keeps the original spacing, but some files alter the tokens.
    const sentence = parts.length > 1 && parts[0].replace(/\s/g, '') === words.join('') ? parts[0] : words.join(' ');
    return { kind: 'sentence', text: sentence, mentions: decodeTags(tokens, alignTokens(words, sentence), sentence) };
  });
}

/** Reads `token TAG [label]` lines with an empty line after each sentence: CoNLL and PyABSA's `.atepc`. */
export async function* readTokenLines(lines: AsyncIterable<Line>, { labeled }: EntryOptions): AsyncGenerator<Entry> {
  const createEntry = (tokenLines: Line[]): Entry => ({
    location: `line ${tokenLines[0].number}`,
    fields: {},
    read: () => readSentence(tokenLines, labeled),
  });
  let tokenLines: Line[] = [];
  for await (const line of lines) {
    if (isBlank(line)) {
      if (tokenLines.length > 0) yield createEntry(tokenLines);
      tokenLines = [];
    } else if (!decodeLossy(line).startsWith('-DOCSTART-') && tokenLines.push(line) > MAX_SENTENCE_TOKENS) {
      throw new Error(`line ${line.number}: a sentence exceeds the limit of ${MAX_SENTENCE_TOKENS} tokens`);
    }
  }
  if (tokenLines.length > 0) yield createEntry(tokenLines);
}

function readSentence(lines: Line[], labeled: boolean): ParsedRecord {
  const tokens = lines.map(({ number, bytes }): TaggedToken => {
    const [token, ...columns] = decodeUtf8(bytes)
      .trim()
      .split(/[ \t]+/);
    const tagIndex = columns.findIndex((column) => TAG.test(column));
    if (tagIndex < 0) throw new Error(`expected a token and a tag such as O or B-ASP on line ${number}`);
    return { token, tag: columns[tagIndex], label: columns[tagIndex + 1] };
  });
  const words = getJoinedWords(tokens.map(({ token }) => token));
  const text = words.map((word) => word.text).join(' ');
  const mentions = decodeTags(tokens, words, text);

  // `.atepc` repeats a sentence for each aspect, and gives the other aspects the placeholder label of the O tokens.
  const placeholders = ['-100', '-999', tokens.find(({ tag }) => tag === 'O')?.label ?? '-100'];
  const isPlaceholder = ({ label }: Mention): boolean => placeholders.includes(label as string);
  const labeledMentions = mentions.filter((mention) => !isPlaceholder(mention));
  if (!labeled) return { kind: 'aspect', text, mentions };
  if (labeledMentions.length === 0) {
    return { kind: 'aspect', text, mentions: mentions.map((mention) => ({ ...mention, label: undefined })) };
  }
  labeledMentions[0].repeats = mentions.filter(isPlaceholder).flatMap(({ span }) => span ?? []);
  return { kind: 'aspect', text, mentions: labeledMentions };
}

/** Converts BIO, BIOES or `T` tags to mentions. The label is the token's own, or else the tag's type. */
function decodeTags(tokens: TaggedToken[], words: Word[], text: string): Mention[] {
  const runs: { start: number; end: number; label?: string }[] = [];
  let previous: { position?: string; type?: string } = {};
  tokens.forEach(({ tag, label }, index) => {
    const [, position, type] = TAG.exec(tag) ?? [];
    const isContinued = position?.startsWith('T')
      ? position === previous.position
      : /^[IE]$/.test(position) && /^[BI]$/.test(previous.position ?? '');
    const { start, end } = words[index];
    if (isContinued && type === previous.type) runs[runs.length - 1].end = end;
    else if (position) runs.push({ start, end, label: label ?? (UNLABELED_TYPE.test(type) ? undefined : type) });
    previous = { position, type };
  });
  return runs.map(({ label, ...span }) => createMention(text, span, label));
}
