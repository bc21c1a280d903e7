import { POLARITIES, type Span, type Word } from '../text/sentence.ts';
import { createMention, mapAspects, type Entry, type EntryOptions, type ParsedRecord, type Mention } from './entry.ts';
import { readEachLine } from './line-formats.ts';
import type { Line } from './lines.ts';
import { readMentionList } from './mentions.ts';
import { readIndex } from './offsets.ts';
import { parseTupleList } from './python-literal.ts';
import { getJoinedWords } from './tree.ts';

/**
 * Reads `text####[tuples]`. A tuple has token indices, as in ASTE's and DMASTE's `([0, 1], [4], 'POS')`, or strings, as
 * in ASQP's `['tea', 'drinks quality', 'positive', 'hot']`.
 */
export function readTupleLines(lines: AsyncIterable<Line>, { labeled }: EntryOptions): AsyncIterable<Entry> {
  return readEachLine(lines, (line) => {
    const separatorIndex = line.search(/####\s*\[/);
    if (separatorIndex < 0) throw new Error('expected #### and a list of tuples after the sentence');
    const sentence = line.slice(0, separatorIndex).trim();
    // DMASTE appends the product category.
    const tuples = parseTupleList(line.slice(separatorIndex + 4).replace(/(?<=\])\s*####[^#]*$/, ''));
    if (tuples.every((tuple) => Array.isArray(tuple) && typeof tuple[0] === 'string')) {
      return { kind: 'opinions', text: sentence, mentions: readMentionList(tuples, sentence, labeled) };
    }
    return readIndexTuples(sentence, tuples, (tuple) => {
      if (!Array.isArray(tuple) || !Array.isArray(tuple[0])) throw new Error('expected ([aspect], [opinion], label)');
      return { aspect: tuple[0], opinion: Array.isArray(tuple[1]) ? tuple[1] : [], label: tuple[2] };
    });
  });
}

/** Reads ACOS's TSV: the text, then `from,to CATEGORY label from,to` for each opinion, with `to` exclusive. */
export function readAcosLines(lines: AsyncIterable<Line>): AsyncIterable<Entry> {
  return readEachLine(lines, (line) => {
    const [sentence, ...quadruples] = line.trim().split('\t');
    return readIndexTuples(sentence, quadruples, (quadruple) => {
      const match = /^(-?\d+),(-?\d+) \S+ ([012]) (-?\d+),(-?\d+)$/.exec(quadruple.trim());
      if (!match) throw new Error(`expected "from,to CATEGORY label from,to", got ${JSON.stringify(quadruple)}`);
      const [aspectFrom, aspectTo, labelIndex, opinionFrom, opinionTo] = match.slice(1).map(Number);
      return {
        aspect: [aspectFrom, aspectTo - 1],
        opinion: [opinionFrom, opinionTo - 1],
        label: POLARITIES[labelIndex],
      };
    });
  });
}

/** Token indices, of which the first and the last count. A first index of -1 means implicit. */
interface IndexTuple {
  aspect: unknown[];
  opinion: unknown[];
  label: unknown;
}

function readIndexTuples<T>(sentence: string, tuples: T[], parseTuple: (tuple: T) => IndexTuple): ParsedRecord {
  const tokens = sentence.trim().split(/ +/);
  const [text, words] = [tokens.join(' '), getJoinedWords(tokens)];
  const mentions = mapAspects(tuples, (tuple): Mention => {
    const { aspect, opinion, label } = parseTuple(tuple);
    const span = readTokenSpan(words, aspect);
    return {
      ...(span ? createMention(text, span, label) : { term: '', label }),
      opinion: readTokenSpan(words, opinion),
    };
  });
  return { kind: 'opinions', text, mentions };
}

function readTokenSpan(words: Word[], values: unknown[]): Span | undefined {
  if (values.length === 0 || values[0] === -1) return undefined;
  const indices = values.map((value) => readIndex('position', value));
  const [first, last] = [indices[0], indices[indices.length - 1]];
  if (!(first <= last && last < words.length)) {
    throw new Error(`[${indices.join(', ')}] is not a span of the sentence's ${words.length} tokens`);
  }
  return { start: words[first].start, end: words[last].end };
}
