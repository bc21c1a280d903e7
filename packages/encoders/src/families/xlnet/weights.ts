import * as tf from '@tensorflow/tfjs-core';
import { readCheckpoint } from '../../checkpoints/reader.ts';
import type { EncoderConfig } from '../../core/config.ts';
import type { EncoderNetwork } from '../../core/family.ts';
import { applyXlnet } from './model.ts';

/** Reads an XLNet checkpoint. All of transformers' tensor names and layouts for it are here. */
export async function loadXlnet(directory: string, config: EncoderConfig): Promise<EncoderNetwork> {
  const { hiddenSize, intermediateSize, headCount } = config;
  const headShape = [headCount, hiddenSize / headCount];
  // transformers stores the heads on a separate axis. Here they are concatenated.
  const joinHeads = (x: tf.Tensor): tf.Tensor => tf.reshape(x, [...x.shape.slice(0, -2), hiddenSize]);
  const splitHeads = (x: tf.Tensor): tf.Tensor => tf.reshape(x, [...x.shape.slice(0, -1), ...headShape]);

  const checkpoint = await readCheckpoint(
    directory,
    { config, prefix: 'transformer.' },
    ({ readVariable, readLinear, readNorm, readEmbedding, keepForExport }) => {
      // The query stream's input, which only pretraining reads.
      keepForExport('mask_emb', [1, 1, hiddenSize]);
      return {
        blocks: Array.from({ length: config.layerCount }, (_, index) => {
          const [attention, feedForward] = [`layer.${index}.rel_attn`, `layer.${index}.ff`];
          const readPerHead = (name: string, ...leadingShape: number[]): tf.Tensor =>
            readVariable([`${attention}.${name}`], [...leadingShape, ...headShape], joinHeads, splitHeads);
          return {
            attention: {
              query: readPerHead('q', hiddenSize),
              key: readPerHead('k', hiddenSize),
              value: readPerHead('v', hiddenSize),
              distanceKey: readPerHead('r', hiddenSize),
              segmentKeys: readPerHead('seg_embed', 2),
              contentBias: readPerHead('r_w_bias'),
              distanceBias: readPerHead('r_r_bias'),
              segmentBias: readPerHead('r_s_bias'),
              output: readVariable(
                [`${attention}.o`],
                [hiddenSize, ...headShape],
                (x) => tf.transpose(joinHeads(x)),
                (x) => splitHeads(tf.transpose(x)),
              ),
            },
            attentionNorm: readNorm(`${attention}.layer_norm`),
            intermediate: readLinear([`${feedForward}.layer_1`], hiddenSize, intermediateSize),
            output: readLinear([`${feedForward}.layer_2`], intermediateSize, hiddenSize),
            outputNorm: readNorm(`${feedForward}.layer_norm`),
          };
        }),
        words: readEmbedding('word_embedding.weight'),
      };
    },
  );
  return { ...checkpoint, forward: (batch, dropout) => applyXlnet(batch, checkpoint.weights, config, dropout) };
}
