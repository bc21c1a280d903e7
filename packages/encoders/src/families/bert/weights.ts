import { readCheckpoint, type CheckpointReader } from '../../checkpoints/reader.ts';
import type { EncoderConfig } from '../../core/config.ts';
import type { EncoderNetwork } from '../../core/family.ts';
import type { BlockWeights } from './model.ts';
import { createForward } from './runner.ts';

/** transformers' names for the modules of a block. `layers` is the list of blocks, and `projections` are Q, K and V. */
export type BlockNames = Record<'layers' | Exclude<keyof BlockWeights, 'queryKeyValue'>, string> & {
  projections: string[];
};

export const BERT_BLOCK_NAMES: BlockNames = {
  layers: 'encoder.layer',
  projections: ['attention.self.query', 'attention.self.key', 'attention.self.value'],
  attentionOutput: 'attention.output.dense',
  attentionNorm: 'attention.output.LayerNorm',
  intermediate: 'intermediate.dense',
  output: 'output.dense',
  outputNorm: 'output.LayerNorm',
};

/** Reads the blocks of a post-norm transformer. */
export function readBlocks(
  { readLinear, readNorm }: CheckpointReader,
  { layerCount, hiddenSize, intermediateSize }: EncoderConfig,
  names: BlockNames,
): BlockWeights[] {
  return Array.from({ length: layerCount }, (_, index) => {
    const qualify = (name: string): string => `${names.layers}.${index}.${name}`;
    return {
      queryKeyValue: readLinear(names.projections.map(qualify), hiddenSize, hiddenSize),
      attentionOutput: readLinear([qualify(names.attentionOutput)], hiddenSize, hiddenSize),
      attentionNorm: readNorm(qualify(names.attentionNorm)),
      intermediate: readLinear([qualify(names.intermediate)], hiddenSize, intermediateSize),
      output: readLinear([qualify(names.output)], intermediateSize, hiddenSize),
      outputNorm: readNorm(qualify(names.outputNorm)),
    };
  });
}

/** Reads a checkpoint of BERT or a variant, whose tensor names may start with `prefix`. */
export async function loadBert(
  directory: string,
  config: EncoderConfig,
  prefix: string,
  blockNames = BERT_BLOCK_NAMES,
): Promise<EncoderNetwork> {
  const { hiddenSize, typeCount } = config;
  const checkpoint = await readCheckpoint(directory, { config, prefix }, (reader) => ({
    positions: reader.readVariable(
      ['embeddings.position_embeddings.weight'],
      [config.firstPosition + config.maxTokens, hiddenSize],
    ),
    types:
      typeCount > 0
        ? reader.readVariable(['embeddings.token_type_embeddings.weight'], [typeCount, hiddenSize])
        : undefined,
    embeddingNorm: reader.readNorm('embeddings.LayerNorm'),
    blocks: readBlocks(reader, config, blockNames),
    words: reader.readEmbedding('embeddings.word_embeddings.weight'),
  }));
  return { ...checkpoint, forward: createForward(checkpoint.weights, config) };
}
