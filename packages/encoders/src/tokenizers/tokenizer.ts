import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { getErrorMessage } from '@aspectgraph/messages';
import { Tokenizer as Pipeline } from '@huggingface/tokenizers';
import { z } from 'zod';
import { rememberByWord } from '../core/word-cache.ts';
import type { Encoding, WordEncoding } from '../core/encoding.ts';
import { readJsonFile } from '../core/json-file.ts';
import { findModelFile, MODEL_FILES } from '../core/model-files.ts';
import { BYTE_LEVEL, SENTENCEPIECE, WORDPIECE, type SubwordScheme } from './subword-scheme.ts';
import { createUnigramSteps, isUnigram, isXlnet } from './unigram.ts';

/**
 * Produces the ids of transformers' `AutoTokenizer` with `split_special_tokens=True`. They can differ for the few hundred
 * rare marks, signs and letters that Node's Unicode tables class differently from transformers' older ones, and for a
 * text that contains a special token of a Unigram vocabulary, which transformers still matches.
 */
export interface Tokenizer {
  /** How `Encoding.tokens` mark word boundaries. */
  readonly subwordScheme: SubwordScheme;
  /**
   * Never truncates or pads. `[SEP]` or `</s>` in a text is plain text, and an empty `pair` is no pair.
   * Rejects more than a million characters.
   */
  encode(text: string, pair?: string): Encoding;
  /** As transformers with `is_split_into_words=True` and `add_prefix_space=True`. */
  encodeWords(words: readonly string[]): WordEncoding;
  /** Whether `id` is a separator or the classification token. They are only ever added, and never produced from text. */
  isSpecial(id: number): boolean;
  /** The position of the classification token: last for XLNet, and otherwise first. */
  classPosition(encoding: Encoding): number;
}

const MAX_CHARACTERS = 1_000_000;

const stepSchema = z.looseObject({ type: z.string() });
const definitionSchema = z.looseObject({
  added_tokens: z.array(z.looseObject({ id: z.int(), content: z.string(), special: z.boolean() })),
  normalizer: stepSchema.nullable(),
  pre_tokenizer: z.looseObject({
    type: z.enum(['BertPreTokenizer', 'ByteLevel'], {
      error: ({ input }) =>
        `${JSON.stringify(input)} is not supported, only BERT's WordPiece, RoBERTa's byte-level BPE and the Unigram of XLNet, XLM-R and DeBERTa`,
    }),
  }),
  model: z.looseObject({}),
  post_processor: stepSchema,
});
const unigramSchema = definitionSchema.extend({ pre_tokenizer: stepSchema });
const settingsSchema = z.object({
  do_lower_case: z.boolean().optional(),
  strip_accents: z.boolean().nullish(),
  tokenize_chinese_chars: z.boolean().optional(),
  add_prefix_space: z.boolean().optional(),
});
type Definition = z.output<typeof unigramSchema>;
type Settings = z.output<typeof settingsSchema>;

// The ideographs beyond U+FFFF that transformers splits into separate words. The library looks at UTF-16 units and misses them.
const RARE_IDEOGRAPH = '[\\x{20000}-\\x{2A6DF}\\x{2A700}-\\x{2B81F}\\x{2B920}-\\x{2CEAF}\\x{2F800}-\\x{2FA1F}]';

function createNormalizer({ normalizer }: Definition, settings: Settings): object | null {
  if (normalizer?.type !== 'BertNormalizer') return normalizer;
  const bert = {
    ...normalizer,
    lowercase: settings.do_lower_case ?? normalizer.lowercase,
    strip_accents: settings.strip_accents ?? normalizer.strip_accents,
    handle_chinese_chars: settings.tokenize_chinese_chars ?? normalizer.handle_chinese_chars,
  };
  if (!bert.handle_chinese_chars) return bert;
  const ideographSplitter = {
    type: 'Replace',
    pattern: { Regex: `(?=${RARE_IDEOGRAPH})|(?<=${RARE_IDEOGRAPH})` },
    content: ' ',
  };
  return { type: 'Sequence', normalizers: [ideographSplitter, bert] };
}

/** As in transformers, what tokenizer_config.json states overrides tokenizer.json. */
function buildPipeline(definition: Definition, settings: Settings): Pipeline {
  const specialTokens = definition.added_tokens.filter((token) => token.special).map((token) => token.content);
  const pipeline = new Pipeline(
    {
      ...definition,
      // The library searches a text for every added token, so special ones enter through the vocabulary instead.
      added_tokens: definition.added_tokens.filter((token) => !token.special),
      normalizer: createNormalizer(definition, settings),
      pre_tokenizer: {
        ...definition.pre_tokenizer,
        add_prefix_space: settings.add_prefix_space ?? definition.pre_tokenizer.add_prefix_space,
      },
      decoder: null,
      ...(isUnigram(definition) && createUnigramSteps(definition, specialTokens)),
    },
    {},
  );
  for (const { content, id } of definition.added_tokens) pipeline.model?.tokens_to_ids.set(content, id);
  return pipeline;
}

function selectSubwordScheme(definition: Definition): SubwordScheme {
  if (isUnigram(definition)) return SENTENCEPIECE;
  return definition.pre_tokenizer.type === 'ByteLevel' ? BYTE_LEVEL : WORDPIECE;
}

function checkLength(length: number): void {
  if (length > MAX_CHARACTERS) {
    throw new RangeError(`The text has ${length} characters; the tokenizer accepts at most ${MAX_CHARACTERS}.`);
  }
}

/** Loads the tokenizer of a model directory. */
export async function loadTokenizer(directory: string): Promise<Tokenizer> {
  const file = findModelFile(directory, 'tokenizer');
  const path = join(directory, file);
  const settingsPath = join(directory, MODEL_FILES.tokenizerConfig);
  const definition =
    file === MODEL_FILES.tokenizer
      ? await readJsonFile<Definition>(path, (json) => (isUnigram(json) ? unigramSchema : definitionSchema))
      : ((await (await import('./convert.ts')).convertVocabulary(directory, file)) as Definition);
  const settings = existsSync(settingsPath) ? await readJsonFile(settingsPath, settingsSchema) : {};
  let pipeline: Pipeline;
  try {
    pipeline = buildPipeline(definition, settings);
  } catch (error) {
    throw new Error(`Cannot use ${path}: ${getErrorMessage(error)}`, { cause: error });
  }
  // The library marks RoBERTa's second text with 1, a type for which RoBERTa has no embedding.
  const hasOneType = definition.post_processor.type === 'RobertaProcessing';
  const emptyEncoding = pipeline.encode('', { return_token_type_ids: true });
  const subwordScheme = selectSubwordScheme(definition);
  const firstSubword = isXlnet(definition) ? 0 : 1;
  const addSpecialTokens = <T>(specialTokens: T[], subwords: T[]): T[] => [
    ...specialTokens.slice(0, firstSubword),
    ...subwords,
    ...specialTokens.slice(firstSubword),
  ];
  const encodeWord = rememberByWord((word) => pipeline.encode(` ${word}`, { add_special_tokens: false }));

  return {
    subwordScheme,
    encode(text, pair = '') {
      checkLength(text.length + pair.length);
      const { ids, tokens, token_type_ids } = pipeline.encode(text, {
        text_pair: pair || null,
        return_token_type_ids: true,
      });
      // ModernBERT's added tokens for runs of spaces are stored without the byte-level encoding.
      const markedTokens = subwordScheme === BYTE_LEVEL ? tokens.map((token) => token.replaceAll(' ', 'Ġ')) : tokens;
      return { ids, typeIds: hasOneType ? ids.map(() => 0) : token_type_ids, tokens: markedTokens };
    },
    encodeWords(words) {
      checkLength(words.reduce((length, word) => length + word.length, 0));
      const parts = words.map((word) => encodeWord(word));
      const [ids, tokens]: [number[], string[]] = [[], []];
      for (const part of parts) {
        for (const id of part.ids) ids.push(id);
        for (const token of part.tokens) tokens.push(token);
      }
      const typeIds = ids.map(() => 0);
      return {
        ids: addSpecialTokens(emptyEncoding.ids, ids),
        typeIds: addSpecialTokens(emptyEncoding.token_type_ids, typeIds),
        tokens: addSpecialTokens(emptyEncoding.tokens, tokens),
        firstSubword,
        subwordCounts: parts.map((part) => part.ids.length),
      };
    },
    isSpecial: (id) => emptyEncoding.ids.includes(id),
    classPosition: ({ ids }) => (firstSubword === 0 ? ids.length - 1 : 0),
  };
}
