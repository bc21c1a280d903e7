import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { getErrorMessage } from '@aspectgraph/messages';
import { z } from 'zod';
import { acceptOnly } from '../core/config.ts';
import { readJsonFile } from '../core/json-file.ts';
import { ADDED_TOKENS_FILE, MODEL_FILES, VOCABULARY_FILES } from '../core/model-files.ts';
import { parseSentencePieceModel } from './sentencepiece-model.ts';
import { WORD_PRE_TOKENIZER, METASPACE } from './unigram.ts';

// Builds the tokenizer.json that transformers builds from an older repository's vocabulary file.

const tokenSchema = z.union([z.string(), z.object({ content: z.string() }).transform(({ content }) => content)]);
const settingsSchema = z.object({
  do_lower_case: z.boolean().optional(),
  split_by_punct: acceptOnly(false).optional(),
  cls_token: tokenSchema.default('[CLS]'),
  sep_token: tokenSchema.default('[SEP]'),
  unk_token: tokenSchema.default('[UNK]'),
  added_tokens_decoder: z
    .record(z.string(), z.object({ content: z.string(), special: z.boolean().default(false) }).loose())
    .optional(),
});
type Settings = z.output<typeof settingsSchema>;

interface Conversion {
  /** In the order of their ids. */
  tokens: string[];
  specialTokens: string[];
  steps: { normalizer: object | null; pre_tokenizer: object; post_processor: object; model: object };
}

function createPostProcessor(type: string, tokens: string[], classToken: string, separator: string): object {
  const [cls, sep] = [classToken, separator].map((token) => {
    if (!tokens.includes(token)) throw new Error(`it has no token ${token}`);
    return [token, tokens.indexOf(token)];
  });
  return { type, cls, sep, ...(type === 'RobertaProcessing' && { trim_offsets: true, add_prefix_space: true }) };
}

function convertWordPiece(bytes: Buffer, settings: Settings): Conversion {
  const tokens = String(bytes)
    .replace(/\n$/, '')
    .split('\n')
    .map((line) => line.replace(/\r$/, ''));
  const { cls_token, sep_token, unk_token, do_lower_case: lowercase = true } = settings;
  if (!tokens.includes(unk_token)) throw new Error(`it has no token ${unk_token}`);
  const vocab = Object.fromEntries(tokens.map((token, id) => [token, id]));
  return {
    tokens,
    specialTokens: [cls_token, sep_token, unk_token],
    steps: {
      normalizer: {
        type: 'BertNormalizer',
        clean_text: true,
        handle_chinese_chars: true,
        strip_accents: null,
        lowercase,
      },
      pre_tokenizer: { type: 'BertPreTokenizer' },
      post_processor: createPostProcessor('BertProcessing', tokens, cls_token, sep_token),
      model: { type: 'WordPiece', unk_token, continuing_subword_prefix: '##', max_input_chars_per_word: 100, vocab },
    },
  };
}

function convertDeberta(bytes: Buffer, settings: Settings): Conversion {
  const { pieces, unknownId, characterMap } = parseSentencePieceModel(bytes);
  const tokens = pieces.map(({ text }) => text);
  const collapseSpaces = (Regex: string): object => ({ type: 'Replace', pattern: { Regex }, content: ' ' });
  const strip = { type: 'Strip', strip_left: false, strip_right: true };
  const normalizers = [
    ...(settings.do_lower_case ? [{ type: 'Lowercase' }] : []),
    ...(characterMap
      ? [{ type: 'Precompiled', precompiled_charsmap: characterMap }, strip, collapseSpaces(' {2,}')]
      : [collapseSpaces('\\s{2,}|[\\n\\r\\t]'), { type: 'NFC' }, strip]),
  ];
  return {
    tokens,
    specialTokens: pieces.filter(({ isSpecial }) => isSpecial).map(({ text }) => text),
    steps: {
      normalizer: { type: 'Sequence', normalizers },
      pre_tokenizer: METASPACE,
      post_processor: createPostProcessor('BertProcessing', tokens, settings.cls_token, settings.sep_token),
      model: { type: 'Unigram', unk_id: unknownId, vocab: pieces.map(({ text, score }) => [text, score]) },
    },
  };
}

/** XLM-R has fairseq's ids: its four special tokens replace SentencePiece's three. */
function convertXlmRoberta(bytes: Buffer): Conversion {
  const { pieces, characterMap } = parseSentencePieceModel(bytes);
  const leadingTokens = ['<s>', '<pad>', '</s>', '<unk>'];
  const vocab: [string, number][] = [
    ...leadingTokens.map((token): [string, number] => [token, 0]),
    ...pieces.slice(3).map(({ text, score }): [string, number] => [text, score]),
    ['<mask>', 0],
  ];
  const tokens = vocab.map(([token]) => token);
  return {
    tokens,
    specialTokens: [...leadingTokens, '<mask>'],
    steps: {
      normalizer: characterMap ? { type: 'Precompiled', precompiled_charsmap: characterMap } : null,
      pre_tokenizer: WORD_PRE_TOKENIZER,
      post_processor: createPostProcessor('RobertaProcessing', tokens, '<s>', '</s>'),
      model: { type: 'Unigram', unk_id: leadingTokens.indexOf('<unk>'), vocab },
    },
  };
}

/** Other tokenizer classes, such as BertJapaneseTokenizer, have a file of the same name and other rules. */
const CONVERTERS: Record<string, { classes: string[]; convert(bytes: Buffer, settings: Settings): Conversion }> = {
  [VOCABULARY_FILES.wordPiece]: { classes: ['BertTokenizer', 'DistilBertTokenizer'], convert: convertWordPiece },
  [VOCABULARY_FILES.deberta]: { classes: ['DebertaV2Tokenizer'], convert: convertDeberta },
  [VOCABULARY_FILES.xlmRoberta]: { classes: ['XLMRobertaTokenizer'], convert: convertXlmRoberta },
};

/** Returns the contents of a tokenizer.json for `file`, which is one of `VOCABULARY_FILES` in `directory`. */
export async function convertVocabulary(directory: string, file: string): Promise<object> {
  const readOptional = async <T>(name: string, schema: z.ZodType<T>): Promise<T> =>
    existsSync(join(directory, name)) ? readJsonFile(join(directory, name), schema) : schema.parse({});
  const { classes, convert } = CONVERTERS[file];
  const classField = { tokenizer_class: acceptOnly(...classes.flatMap((name) => [name, `${name}Fast`])).nullish() };
  await readOptional(MODEL_FILES.config, z.object(classField));
  const settings = await readOptional(MODEL_FILES.tokenizerConfig, settingsSchema.extend(classField));
  const addedIds = await readOptional(ADDED_TOKENS_FILE, z.record(z.string(), z.int().nonnegative()));

  const path = join(directory, file);
  let conversion: Conversion;
  try {
    conversion = convert(await readFile(path), settings);
  } catch (cause) {
    throw new Error(`Cannot use ${path}: ${getErrorMessage(cause)}`, { cause });
  }
  const { tokens, specialTokens, steps } = conversion;
  // Later entries take precedence.
  const addedTokens = [
    ...Object.entries(addedIds).map(([content, id]) => ({ id, content, special: /^(\[MASK\]|<mask>)$/.test(content) })),
    ...Object.entries(settings.added_tokens_decoder ?? {}).map(([id, token]) => ({ id: Number(id), ...token })),
    ...specialTokens.map((content) => ({ id: tokens.indexOf(content), content, special: true })),
  ].map((token) => ({ single_word: false, lstrip: false, rstrip: false, normalized: !token.special, ...token }));
  const uniqueTokens = new Map(addedTokens.map((token) => [token.content, token]));
  return { version: '1.0', added_tokens: [...uniqueTokens.values()], decoder: null, ...steps };
}
