import { readCheckpoint } from '../../checkpoints/reader.ts';
import type { EncoderNetwork } from '../../core/family.ts';
import { BERT_BLOCK_NAMES, readBlocks } from '../bert/weights.ts';
import type { DebertaConfig } from './types.ts';
import { applyDeberta } from './model.ts';

const BLOCK_NAMES = {
  ...BERT_BLOCK_NAMES,
  projections: ['query', 'key', 'value'].map((part) => `attention.self.${part}_proj`),
};

/** Reads a DeBERTa-v3 checkpoint. */
export async function loadDeberta(directory: string, config: DebertaConfig): Promise<EncoderNetwork> {
  const checkpoint = await readCheckpoint(directory, { config, prefix: 'deberta.' }, (reader) => ({
    embeddingNorm: reader.readNorm('embeddings.LayerNorm'),
    distances: reader.readVariable(['encoder.rel_embeddings.weight'], [2 * config.bucketCount, config.hiddenSize]),
    distanceNorm: reader.readNorm('encoder.LayerNorm'),
    blocks: readBlocks(reader, config, BLOCK_NAMES),
    words: reader.readEmbedding('embeddings.word_embeddings.weight'),
  }));
  return { ...checkpoint, forward: (batch, dropout) => applyDeberta(batch, checkpoint.weights, config, dropout) };
}
