import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createRandom, writeSafetensors, type StoredTensor } from '@aspectgraph/nn';
import { MODEL_FILES } from './core/model-files.ts';

export interface RandomEncoderOptions {
  hiddenSize: number;
  layerCount: number;
  headCount: number;
  /** Default: BERT's 0.1. */
  dropout?: number;
  /** Each word and punctuation mark in them becomes a token. */
  texts: readonly string[];
}

const SPECIAL_TOKENS = ['[PAD]', '[UNK]', '[CLS]', '[SEP]', '[MASK]'];
const MAX_TOKENS = 512;

function createTokenizer(vocabulary: string[]): object {
  const flags = { single_word: false, lstrip: false, rstrip: false, normalized: false, special: true };
  return {
    version: '1.0',
    added_tokens: SPECIAL_TOKENS.map((content, id) => ({ id, content, ...flags })),
    normalizer: { type: 'BertNormalizer', clean_text: true, handle_chinese_chars: true, lowercase: true },
    pre_tokenizer: { type: 'BertPreTokenizer' },
    post_processor: { type: 'BertProcessing', cls: ['[CLS]', 2], sep: ['[SEP]', 3] },
    decoder: { type: 'WordPiece', prefix: '##', cleanup: true },
    model: {
      type: 'WordPiece',
      unk_token: '[UNK]',
      continuing_subword_prefix: '##',
      max_input_chars_per_word: 100,
      vocab: Object.fromEntries(vocabulary.map((token, id) => [token, id])),
    },
  };
}

function createWeights(
  { hiddenSize, layerCount }: RandomEncoderOptions,
  tokenCount: number,
): Map<string, StoredTensor> {
  const random = createRandom(1, 'encoder');
  const tensors = new Map<string, StoredTensor>();
  function addTensor(name: string, shape: number[], center = 0): void {
    const bound = 1 / Math.sqrt(shape[1] ?? hiddenSize);
    const sampleValue = (): number => center + bound * (2 * random.uniform() - 1);
    tensors.set(name, { shape, values: () => [new Float32Array(shape[0] * (shape[1] ?? 1)).map(sampleValue)] });
  }
  function addLayer(name: string, shape: number[]): void {
    addTensor(`${name}.weight`, shape, name.endsWith('LayerNorm') ? 1 : 0);
    addTensor(`${name}.bias`, [shape[0]]);
  }

  for (const [name, rowCount] of Object.entries({ word: tokenCount, position: MAX_TOKENS, token_type: 2 })) {
    addTensor(`embeddings.${name}_embeddings.weight`, [rowCount, hiddenSize]);
  }
  addLayer('embeddings.LayerNorm', [hiddenSize]);
  for (let index = 0; index < layerCount; index++) {
    const layer = `encoder.layer.${index}`;
    for (const name of ['self.query', 'self.key', 'self.value', 'output.dense']) {
      addLayer(`${layer}.attention.${name}`, [hiddenSize, hiddenSize]);
    }
    addLayer(`${layer}.attention.output.LayerNorm`, [hiddenSize]);
    addLayer(`${layer}.intermediate.dense`, [4 * hiddenSize, hiddenSize]);
    addLayer(`${layer}.output.dense`, [hiddenSize, 4 * hiddenSize]);
    addLayer(`${layer}.output.LayerNorm`, [hiddenSize]);
  }
  return tensors;
}

/** Writes an untrained BERT with seeded weights, which `loadEncoder` and transformers open. It needs no download. */
export async function writeRandomEncoder(directory: string, options: RandomEncoderOptions): Promise<void> {
  const words = options.texts.flatMap((text) => text.toLowerCase().match(/[\p{L}\p{N}]+|\S/gu) ?? []);
  const vocabulary = [...SPECIAL_TOKENS, ...new Set(words)];
  const jsonByFile = {
    [MODEL_FILES.config]: {
      model_type: 'bert',
      vocab_size: vocabulary.length,
      hidden_size: options.hiddenSize,
      num_hidden_layers: options.layerCount,
      num_attention_heads: options.headCount,
      intermediate_size: 4 * options.hiddenSize,
      hidden_dropout_prob: options.dropout,
      attention_probs_dropout_prob: options.dropout,
      max_position_embeddings: MAX_TOKENS,
    },
    [MODEL_FILES.tokenizer]: createTokenizer(vocabulary),
    [MODEL_FILES.tokenizerConfig]: { tokenizer_class: 'BertTokenizer', do_lower_case: true },
  };
  await mkdir(directory, { recursive: true });
  for (const [file, json] of Object.entries(jsonByFile)) await writeFile(join(directory, file), JSON.stringify(json));
  await writeSafetensors(join(directory, MODEL_FILES.weights), createWeights(options, vocabulary.length));
}
