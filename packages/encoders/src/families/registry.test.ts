import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createBertFamily } from './bert/config.ts';
import { ENCODER_FAMILIES, getEncoderFamily, readEncoderConfig } from './registry.ts';

let directory;
beforeEach(async () => {
  directory = await mkdtemp(join(tmpdir(), 'encoder-config-'));
});
afterEach(() => rm(directory, { recursive: true }));

async function readConfig(json) {
  await writeFile(join(directory, 'config.json'), JSON.stringify(json));
  return readEncoderConfig(directory);
}

test("fills in transformers' defaults", async () => {
  const shared = {
    hiddenSize: 768,
    layerCount: 12,
    headCount: 12,
    intermediateSize: 3072,
    typeCount: 2,
    layerNormEpsilon: 1e-12,
    hiddenDropout: 0.1,
    attentionDropout: 0.1,
  };
  const bert = { family: 'bert', vocabularySize: 30522, maxTokens: 512, firstPosition: 0, padId: 0 };
  const roberta = { family: 'roberta', vocabularySize: 50265, maxTokens: 510, firstPosition: 2, padId: 1 };
  expect(await readConfig({ model_type: 'bert' })).toEqual({ ...shared, ...bert });
  expect(await readConfig({ model_type: 'roberta' })).toEqual({ ...shared, ...roberta });
});

test('reads each field', async () => {
  const config = await readConfig({
    model_type: 'roberta',
    vocab_size: 99,
    hidden_size: 24,
    num_hidden_layers: 5,
    num_attention_heads: 6,
    intermediate_size: 40,
    max_position_embeddings: 70,
    type_vocab_size: 1,
    pad_token_id: 3,
    layer_norm_eps: 1e-5,
    hidden_dropout_prob: 0.2,
    attention_probs_dropout_prob: 0,
    pruned_heads: {},
  });
  expect(config).toEqual({
    family: 'roberta',
    vocabularySize: 99,
    hiddenSize: 24,
    layerCount: 5,
    headCount: 6,
    intermediateSize: 40,
    maxTokens: 66,
    firstPosition: 4,
    typeCount: 1,
    padId: 3,
    layerNormEpsilon: 1e-5,
    hiddenDropout: 0.2,
    attentionDropout: 0,
  });
});

test.each(['bert', 'roberta'])('reads a %s config that transformers wrote', async (family) => {
  const config = await readEncoderConfig(join(import.meta.dirname, `../../fixtures/tiny-${family}`));
  expect(config).toMatchObject({
    family,
    hiddenSize: 16,
    layerCount: 2,
    headCount: 2,
    intermediateSize: 32,
    maxTokens: 128,
  });
});

test("reads XLNet's own names, and ignores its memory settings", async () => {
  const shape = { d_model: 24, n_layer: 5, n_head: 6, d_head: 4, d_inner: 40, dropout: 0.2, layer_norm_eps: 1e-5 };
  const rest = { attn_type: 'bi', bi_data: false, clamp_len: -1, mem_len: null, same_length: false, untie_r: true };
  expect(await readConfig({ model_type: 'xlnet', ...shape, ...rest })).toEqual({
    family: 'xlnet',
    vocabularySize: 32000,
    hiddenSize: 24,
    layerCount: 5,
    headCount: 6,
    intermediateSize: 40,
    maxTokens: 2048,
    firstPosition: 0,
    typeCount: 3,
    padId: 5,
    layerNormEpsilon: 1e-5,
    hiddenDropout: 0.2,
    attentionDropout: 0.2,
  });
});

test("reads ModernBERT's fields from before transformers 5", async () => {
  const fields = { num_hidden_layers: 3, global_attn_every_n_layers: 2, global_rope_theta: 9, local_rope_theta: 7 };
  expect(await readConfig({ model_type: 'modernbert', ...fields })).toMatchObject({
    layerTypes: ['global', 'local', 'global'],
    ropeTheta: { global: 9, local: 7 },
    windowRadius: 64,
    maxTokens: 2048,
  });
});

test.each([
  [{ model_type: 'distilbert', activation: 'relu' }, 'activation: "relu" is not supported'],
  [{ model_type: 'modernbert', mlp_bias: true }, 'mlp_bias: true is not supported'],
  [{ model_type: 'modernbert', layer_types: ['full_attention'] }, 'layer_types must have num_hidden_layers entries'],
  [{ model_type: 'deberta-v2', conv_kernel_size: 3 }, "DeBERTa-v2's convolution is not supported"],
  [{ model_type: 'deberta-v2', pos_att_type: 'c2p' }, 'pos_att_type: it must have both c2p and p2c'],
  [{ model_type: 'xlnet', attn_type: 'uni' }, 'attn_type: "uni" is not supported'],
  [{ model_type: 'xlnet', bi_data: true }, 'bi_data: true is not supported'],
  [{ model_type: 'xlnet', clamp_len: 64 }, 'clamp_len: clamped distances are not supported'],
  [{ model_type: 'xlnet', ff_activation: 'relu' }, 'ff_activation: "relu" is not supported'],
  [{ model_type: 'xlnet', d_head: 32 }, 'd_head must be d_model / n_head'],
  [{ model_type: 'xlnet', n_head: 5 }, 'multiple of n_head'],
  [{ model_type: 'xlnet', vocab_size: 5 }, 'pad_token_id'],
  [
    { model_type: 'gpt2', hidden_act: 'relu' },
    /model_type: "gpt2" is not supported, only "bert" or "roberta" or "xlnet" or .* or "deberta-v2"$/,
  ],
  [{ model_type: undefined }, 'model_type: missing'],
  [{ hidden_act: 'gelu_new' }, 'hidden_act: "gelu_new" is not supported'],
  [{ position_embedding_type: 'relative_key' }, 'position_embedding_type: "relative_key" is not supported'],
  [{ is_decoder: true }, 'is_decoder: true is not supported'],
  [{ add_cross_attention: true }, 'add_cross_attention: true is not supported'],
  [{ auto_map: { AutoModel: 'layerCount.Model' } }, 'its own Python code'],
  [{ quantization_config: { load_in_8bit: true } }, 'quantized'],
  [{ pruned_heads: { 0: [1] } }, 'pruned'],
  [{ hidden_size: 100 }, 'multiple of num_attention_heads'],
  [{ num_hidden_layers: 0 }, 'num_hidden_layers'],
  [{ hidden_dropout_prob: 1 }, 'hidden_dropout_prob'],
  [{ pad_token_id: 30522 }, 'pad_token_id'],
  [{ model_type: 'roberta', max_position_embeddings: 2 }, 'max_position_embeddings'],
])('rejects %j', async (fields, message) => {
  await expect(readConfig({ model_type: 'bert', ...fields })).rejects.toThrow(message);
});

test('names a file that is missing, not JSON or not an object', async () => {
  const path = join(directory, 'config.json');
  await expect(readEncoderConfig(directory)).rejects.toThrow(`Cannot read ${path}`);
  await writeFile(path, '{"model_type": ');
  await expect(readEncoderConfig(directory)).rejects.toThrow(`Cannot read ${path}`);
  await expect(readConfig([])).rejects.toThrow(`Cannot use ${path}`);
});

test('one registry entry adds a family', async () => {
  const family = createBertFamily('camembert', { vocabularySize: 32005, padId: 1, getFirstPosition: () => 2 });
  ENCODER_FAMILIES.push(family);
  try {
    const config = await readConfig({ model_type: 'camembert' });
    expect(config).toMatchObject({ family: 'camembert', vocabularySize: 32005, maxTokens: 510 });
    expect(getEncoderFamily(config)).toBe(family);
  } finally {
    ENCODER_FAMILIES.pop();
  }
});
