import * as tf from '@tensorflow/tfjs-core';
import { readCheckpoint } from '../../checkpoints/reader.ts';
import type { EncoderNetwork } from '../../core/family.ts';
import type { ModernBertConfig } from './types.ts';
import { applyModernBert } from './model.ts';

/** Reads a ModernBERT checkpoint. All of transformers' tensor names for it are here. */
export async function loadModernBert(directory: string, config: ModernBertConfig): Promise<EncoderNetwork> {
  const { hiddenSize, intermediateSize } = config;
  const checkpoint = await readCheckpoint(directory, { config, prefix: 'model.' }, (reader) => {
    const readScale = (name: string): tf.Tensor => reader.readVariable([`${name}.weight`], [hiddenSize]);
    const readMatrix = (name: string, inputSize: number, outputSize: number): tf.Tensor =>
      reader.readVariable([`${name}.weight`], [outputSize, inputSize], tf.transpose);
    return {
      embeddingNorm: readScale('embeddings.norm'),
      blocks: Array.from({ length: config.layerCount }, (_, index) => ({
        attentionNorm: index === 0 ? undefined : readScale(`layers.${index}.attn_norm`),
        queryKeyValue: readMatrix(`layers.${index}.attn.Wqkv`, hiddenSize, 3 * hiddenSize),
        attentionOutput: readMatrix(`layers.${index}.attn.Wo`, hiddenSize, hiddenSize),
        feedForwardNorm: readScale(`layers.${index}.mlp_norm`),
        intermediate: readMatrix(`layers.${index}.mlp.Wi`, hiddenSize, 2 * intermediateSize),
        output: readMatrix(`layers.${index}.mlp.Wo`, intermediateSize, hiddenSize),
      })),
      finalNorm: readScale('final_norm'),
      words: reader.readEmbedding('embeddings.tok_embeddings.weight'),
    };
  });
  return { ...checkpoint, forward: (batch, dropout) => applyModernBert(batch, checkpoint.weights, config, dropout) };
}
