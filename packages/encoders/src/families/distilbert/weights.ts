import type { EncoderConfig } from '../../core/config.ts';
import type { EncoderNetwork } from '../../core/family.ts';
import { loadBert, type BlockNames } from '../bert/weights.ts';

const BLOCK_NAMES: BlockNames = {
  layers: 'transformer.layer',
  projections: ['attention.q_lin', 'attention.k_lin', 'attention.v_lin'],
  attentionOutput: 'attention.out_lin',
  attentionNorm: 'sa_layer_norm',
  intermediate: 'ffn.lin1',
  output: 'ffn.lin2',
  outputNorm: 'output_layer_norm',
};

/** Reads a DistilBERT checkpoint. Its embeddings have BERT's names. */
export function loadDistilbert(directory: string, config: EncoderConfig): Promise<EncoderNetwork> {
  return loadBert(directory, config, 'distilbert.', BLOCK_NAMES);
}
