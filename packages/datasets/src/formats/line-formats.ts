import { withLocation } from '@aspectgraph/messages';
import { decodeUtf8 } from '../io/files.ts';
import type { Span } from '../text/sentence.ts';
import { createMention, mapAspects, type Entry, type EntryOptions, type ParsedRecord } from './entry.ts';
import { decodeLossy, isBlank, type Line } from './lines.ts';
import { ASPECT_MARK } from './signatures.ts';
import { unescapeTokens } from './treebank-escapes.ts';

const TARGET = '$T$';

function createEntry({ number, bytes }: Line, parseLine: (line: string) => ParsedRecord): Entry {
  return { location: `line ${number}`, fields: {}, read: () => parseLine(decodeUtf8(bytes)) };
}

/** Yields an entry for each non-blank line. */
export async function* readEachLine(
  lines: AsyncIterable<Line>,
  parseLine: (line: string) => ParsedRecord,
): AsyncGenerator<Entry> {
  for await (const line of lines) if (!isBlank(line)) yield createEntry(line, parseLine);
}

/** Reads one text per line, empty lines included. */
export async function* readPlainText(lines: AsyncIterable<Line>, { detectMarks }: EntryOptions): AsyncGenerator<Entry> {
  for await (const line of lines) {
    yield detectMarks && line.bytes.includes('ASP]') && ASPECT_MARK.test(decodeLossy(line))
      ? { ...createEntry(line, readMarks), details: 'aspects from [ASP] marks' }
      : createEntry(line, (text) => ({ kind: 'sentence', text }));
  }
}

/** Reads `5 #### text` lines, as in DMASTE's unlabelled reviews. */
export async function* readRatedLines(lines: AsyncIterable<Line>): AsyncGenerator<Entry> {
  for await (const line of lines) {
    if (isBlank(line)) continue;
    const [prefix = '', rating] = /^\s*([\d.]+) ?#### ?/.exec(decodeLossy(line)) ?? [];
    yield {
      ...createEntry(line, (text) => ({ kind: 'sentence', text: text.slice(prefix.length) })),
      fields: { rating },
    };
  }
}

/** Reads PyABSA's lines: `The [B-ASP]tea[E-ASP] was cold. $LABEL$ Negative`, or `[ASP]tea[ASP]` and `!sent!`. */
export function readMarkedLines(lines: AsyncIterable<Line>): AsyncIterable<Entry> {
  return readEachLine(lines, readMarks);
}

/** Reads items of three lines: a sentence with `$T$` for the target, the target, and the label. */
export async function* readThreeLines(lines: AsyncIterable<Line>): AsyncGenerator<Entry> {
  let item: Line[] = [];
  const flushItem = (): Entry => {
    const [first, ...otherLines] = item;
    item = [];
    return createEntry(first, (sentence) => readTarget(sentence, otherLines));
  };
  for await (const line of lines) {
    if (isBlank(line)) continue;
    // An item that lacks a line must not shift the ones after it.
    if (item.length > 0 && decodeLossy(line).includes(TARGET)) yield flushItem();
    if (item.push(line) === 3) yield flushItem();
  }
  if (item.length > 0) yield flushItem();
}

function readTarget(sentence: string, otherLines: Line[]): ParsedRecord {
  if (!sentence.includes(TARGET)) throw new Error(`expected a sentence with ${TARGET} in it`);
  if (otherLines.length < 2) throw new Error('expected two more lines, with the target and the label');
  const [target, label] = otherLines.map(({ number, bytes }) =>
    withLocation(`line ${number}`, () => decodeUtf8(bytes).trim()),
  );
  const term = unescapeTokens(target);
  const parts = unescapeTokens(sentence.trim()).split(TARGET);
  let end = 0;
  const [span, ...repeats] = parts.slice(0, -1).map((before) => {
    const start = end + before.length;
    end = start + term.length;
    return { start, end };
  });
  return { kind: 'signed', text: parts.join(term), mentions: [{ term, span, repeats, label }] };
}

function readMarks(line: string): ParsedRecord {
  const [marked, labelText = ''] = line.split(/\$LABEL\$|!sent!/);
  let text = '';
  const spans: Span[] = [];
  // Text and marks alternate: text, B, term, E, text, and so on.
  const parts = marked.trim().split(/\[((?:[BE]-)?)ASP\]/);
  const marks = parts
    .filter((_, index) => index % 2 === 1)
    .map((mark) => mark[0] ?? 'A')
    .join('');
  if (!/^(BE|AA)*$/.test(marks)) throw new Error('each [B-ASP] needs an [E-ASP] after it, and each [ASP] a second one');
  for (let index = 0; index < parts.length; index += 2) {
    const part = parts[index];
    if (index % 4 === 2) spans.push({ start: text.length, end: text.length + part.length });
    text += part;
  }
  if (spans.length === 0)
    return { kind: 'signed', text, mentions: labelText ? [{ term: '', label: labelText }] : undefined };
  const labels = labelText === '' ? [] : labelText.split(',');
  if (labels.length > 0 && labels.length !== spans.length) {
    throw new Error(`the line marks ${spans.length} aspects, but its $LABEL$ lists ${labels.length}`);
  }
  const mentions = mapAspects([...spans.entries()], ([index, span]) => createMention(text, span, labels.at(index)));
  return { kind: 'signed', text, mentions };
}
