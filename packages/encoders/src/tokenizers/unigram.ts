import { z } from 'zod';

const specialToken = z.looseObject({ SpecialToken: z.looseObject({}) });
const sequence = z.object({ Sequence: z.looseObject({}) });

/** A tokenizer.json with SentencePiece's Unigram vocabulary. The hub's older files have no `model.type`. */
const unigramSchema = z.object({ model: z.object({ vocab: z.custom(Array.isArray) }) });
const createTemplateSchema = (...single: [z.ZodType, ...z.ZodType[]]): z.ZodType =>
  unigramSchema.extend({ post_processor: z.object({ single: z.tuple(single) }) });

const xlnetSchema = createTemplateSchema(sequence, specialToken, specialToken);
const classFirstSchema = z.union([
  createTemplateSchema(specialToken, sequence, specialToken),
  unigramSchema.extend({ post_processor: z.object({ type: z.enum(['BertProcessing', 'RobertaProcessing']) }) }),
]);

/** Whether a tokenizer.json is XLNet's: a Unigram vocabulary, and two special tokens after the text. */
export const isXlnet = (json: unknown): boolean => xlnetSchema.safeParse(json).success;

/** Whether a tokenizer.json has a Unigram vocabulary, with the special tokens of XLNet, XLM-R or DeBERTa. */
export const isUnigram = (json: unknown): boolean => isXlnet(json) || classFirstSchema.safeParse(json).success;

export const METASPACE = { type: 'Metaspace', replacement: '▁', prepend_scheme: 'always', split: true };

/** Splits a text at whitespace, and starts each word with ▁. */
export const WORD_PRE_TOKENIZER = { type: 'Sequence', pretokenizers: [{ type: 'WhitespaceSplit' }, METASPACE] };

/** The `model` and `pre_tokenizer` with which the library reads a Unigram vocabulary. */
export function createUnigramSteps(
  { model, pre_tokenizer }: { model: Record<string, unknown>; pre_tokenizer: object },
  specialTokens: readonly string[],
): { model: object; pre_tokenizer: object } {
  // Special tokens are vocabulary pieces, which a text could match. A leading space makes them unmatchable.
  const vocab = (model.vocab as [string, number][]).map(([piece, score]) => [
    specialTokens.includes(piece) ? ` ${piece}` : piece,
    score,
  ]);
  // For XLNet and XLM-R, which have `<s>`, transformers ignores the file's pre-tokenizer.
  const splitsWords = specialTokens.includes('<s>');
  return { model: { ...model, vocab }, pre_tokenizer: splitsWords ? WORD_PRE_TOKENIZER : pre_tokenizer };
}
