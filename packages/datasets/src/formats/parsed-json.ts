import * as z from 'zod';
import { mapAspects, createMention, type ParsedRecord } from './entry.ts';
import { checkTerm, findNearestOccurrence, readIndex, readSpan } from './offsets.ts';
import { alignTokens, readTree, getJoinedWords } from './tree.ts';
import { unescapeToken, unescapeTokens } from './treebank-escapes.ts';

const Strings = z.array(z.string());
const List = z.array(z.unknown());

const BaiAspect = z.object({
  term: z.union([Strings, z.string()], { error: 'expected a list of tokens or a string' }),
  from: z.unknown().optional(),
  to: z.unknown().optional(),
  polarity: z.unknown().optional(),
});

const BaiSentence = z.object({ token: Strings, aspects: List, head: List.optional(), deprel: Strings.optional() });

const WangSentence = z.object({
  sentence: z.string(),
  tokens: Strings,
  aspect_sentiment: z.array(z.tuple([z.string(), z.unknown()])),
  from_to: z.array(z.tuple([z.unknown(), z.unknown()])),
  predicted_heads: List.optional(),
  predicted_dependencies: Strings.optional(),
});

/**
 * Reads a record of Bai, Liu and Zhang's JSON: `{ token, head, deprel, aspects: [{ term, from, to, polarity }] }`, where
 * `from` and `to` count tokens. The text is the tokens joined by single spaces, with Penn Treebank escapes undone.
 */
export function readBaiRecord(record: unknown): ParsedRecord {
  const { token, aspects, head, deprel } = parseWithSchema(BaiSentence, record);
  const tokens = token.map(unescapeToken);
  const [text, words] = [tokens.join(' '), getJoinedWords(tokens)];
  const mentions = mapAspects(aspects, (aspect) => {
    const { term, from, to, polarity } = parseWithSchema(BaiAspect, aspect);
    const { start, end } = readSpan({ from, to }, { length: words.length, unit: 'tokens' });
    const mention = createMention(text, { start: words[start].start, end: words[end - 1].end }, polarity);
    checkTerm(unescapeTokens([term].flat().join(' ')), mention.term, { from, to });
    return mention;
  });
  return { kind: 'benchmark', text, mentions, tree: (head ?? deprel) && readTree(words, head, deprel) };
}

/** Reads a record of Wang, Shen, Yang, Quan and Wang's JSON, which has the sentence as well as its tokens. */
export function readWangRecord(record: unknown): ParsedRecord {
  const {
    sentence: text,
    tokens,
    aspect_sentiment: aspects,
    from_to: positions,
    ...rest
  } = parseWithSchema(WangSentence, record);
  if (aspects.length !== positions.length) {
    throw new Error(`"aspect_sentiment" has ${aspects.length} items, but "from_to" has ${positions.length}`);
  }
  const words = alignTokens(tokens, text);
  const mentions = mapAspects([...aspects.entries()], ([index, [term, label]]) => {
    const from = readIndex('from_to', positions[index][0]);
    // "from_to" counts the tokens of another tokenizer, and misses its term by a few for one aspect in eleven.
    const span = findNearestOccurrence(text, term, words.at(from)?.start ?? text.length);
    if (!span) throw new Error(`the term ${JSON.stringify(term)} is not in the sentence`);
    return createMention(text, span, label);
  });
  const { predicted_heads: heads, predicted_dependencies: relations } = rest;
  return { kind: 'benchmark', text, mentions, tree: (heads ?? relations) && readTree(words, heads, relations) };
}

function parseWithSchema<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new Error(path.length > 0 ? `"${z.core.toDotPath(path)}": ${message}` : message);
}
