import { z } from 'zod';

/** The shape and settings of an encoder. */
export interface EncoderConfig {
  /** The `model_type` of config.json, such as `bert`. */
  family: string;
  vocabularySize: number;
  hiddenSize: number;
  layerCount: number;
  headCount: number;
  /** The inner size of a feed-forward block. */
  intermediateSize: number;
  /** The maximum input length, including special tokens. A position table has `firstPosition + maxTokens` rows. */
  maxTokens: number;
  /** The position table's row for the first token: 0 for BERT, `padId + 1` for RoBERTa. */
  firstPosition: number;
  /** The number of token types (segments). It is 0 if the model ignores them. */
  typeCount: number;
  padId: number;
  layerNormEpsilon: number;
  hiddenDropout: number;
  attentionDropout: number;
  /** The dropout rate after the attention's output projection, if it is not `hiddenDropout`. */
  attentionOutputDropout?: number;
}

/** A schema that accepts only `values`, and reports any other value as unsupported. */
export function acceptOnly<const Value extends string | boolean>(...values: Value[]): z.ZodLiteral<Value> {
  const supported = values.map((value) => JSON.stringify(value)).join(' or ');
  return z.literal(values, {
    error: ({ input }) =>
      input === undefined
        ? `missing; it must be ${supported}`
        : `${JSON.stringify(input)} is not supported, only ${supported}`,
  });
}

export const positiveInteger = z.int().positive();
export const createDropoutSchema = (defaultRate: number): z.ZodDefault<z.ZodNumber> =>
  z.number().min(0).lt(1).default(defaultRate);
export const dropoutRate = createDropoutSchema(0.1);

/** The input limit of a model without a position table, since attention's memory grows with the square of the length. */
export const MAX_RELATIVE_TOKENS = 2048;

/** The fields of config.json that every family has. */
export const commonFields = z.object({
  model_type: z.string(),
  auto_map: z.never({ error: 'a model that brings its own Python code is not supported' }).optional(),
  quantization_config: z.null({ error: 'quantized weights are not supported' }).optional(),
  pruned_heads: z
    .record(z.string(), z.array(z.int()).max(0, { error: 'pruned attention heads are not supported' }))
    .optional(),
  vocab_size: positiveInteger.optional(),
  pad_token_id: z.int().nonnegative().nullish(),
  layer_norm_eps: z.number().positive().default(1e-12),
});
