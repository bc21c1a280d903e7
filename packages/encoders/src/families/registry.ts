import { join } from 'node:path';
import { z } from 'zod';
import { acceptOnly, type EncoderConfig } from '../core/config.ts';
import type { EncoderFamily } from '../core/family.ts';
import { readJsonFile } from '../core/json-file.ts';
import { MODEL_FILES } from '../core/model-files.ts';
import { bertFamily } from './bert/config.ts';
import { debertaFamily } from './deberta/config.ts';
import { distilbertFamily } from './distilbert/config.ts';
import { modernBertFamily } from './modernbert/config.ts';
import { robertaFamily } from './roberta/config.ts';
import { xlmRobertaFamily } from './xlm-roberta/config.ts';
import { xlnetFamily } from './xlnet/config.ts';

export const ENCODER_FAMILIES: readonly EncoderFamily[] = [
  bertFamily,
  robertaFamily,
  xlnetFamily,
  distilbertFamily,
  xlmRobertaFamily,
  modernBertFamily,
  debertaFamily,
];

/** Returns the family of a config that `readEncoderConfig` returned. */
export function getEncoderFamily({ family }: Pick<EncoderConfig, 'family'>): EncoderFamily {
  return ENCODER_FAMILIES.find(({ name }) => name === family) as EncoderFamily;
}

function selectConfigSchema(json: unknown): z.ZodType<EncoderConfig> {
  // model_type is validated first, since the other fields of an unsupported model have other meanings.
  const typeSchema = z.looseObject({ model_type: acceptOnly(...ENCODER_FAMILIES.map(({ name }) => name)) });
  const family = typeSchema.safeParse(json).data?.model_type;
  if (family === undefined) return typeSchema.transform(() => z.NEVER);
  return getEncoderFamily({ family }).configSchema.refine(
    ({ padId, vocabularySize }) => padId < vocabularySize,
    'pad_token_id must be less than vocab_size',
  );
}

/** Reads config.json in `directory`. The error for an unsupported option names it. */
export function readEncoderConfig(directory: string): Promise<EncoderConfig> {
  return readJsonFile(join(directory, MODEL_FILES.config), selectConfigSchema);
}
