import { fileURLToPath } from 'node:url';
import { useBackend } from '@aspectgraph/backends';
import { splitWords } from '@aspectgraph/datasets/words';
import { loadEncoder } from '@aspectgraph/encoders';
import * as tf from '@tensorflow/tfjs-core';
import { createRandomVectors } from '../../encoders/test/vectors.ts';
import { getModelSpec, MODEL_SPECS, NO_ENCODER } from '../src/index.ts';

const TINY_BERT = fileURLToPath(new URL('../../encoders/fixtures/tiny-bert', import.meta.url));
const TEXT = 'Cold soup but lovely bread';
const SENTENCE = {
  text: TEXT,
  aspects: [
    { term: 'soup', start: 5, end: 9, polarity: 'negative' },
    { term: 'bread', start: 21, end: 26, polarity: 'positive' },
  ],
  tree: { words: splitWords(TEXT), heads: [2, 0, 5, 5, 2], relations: ['amod', 'root', 'cc', 'amod', 'conj'] },
};
const OPTIONS = { classCount: 3, seed: 1 };

async function loadResources(names) {
  return {
    encoder: names.includes('encoder') ? await loadEncoder(TINY_BERT) : undefined,
    wordVectors: names.includes('wordVectors') ? await createRandomVectors(TEXT.split(' ')) : undefined,
    relations: names.includes('trees') ? SENTENCE.tree.relations : undefined,
  };
}

beforeAll(() => useBackend({ backend: 'wasm', purpose: 'prediction' }));

describe.each(MODEL_SPECS)('$name', (spec) => {
  test.each([TINY_BERT, NO_ENCODER])(
    'encodes and classifies every aspect from its required resources (%#)',
    async (encoder) => {
      const tensorCount = tf.memory().numTensors;
      const settings = spec.settingsSchema.strip().parse({ lstmWidth: 4 });
      const model = await spec.createModel(
        await loadResources(spec.requires({ ...settings, encoder })),
        settings,
        OPTIONS,
      );
      const examples = spec.createExamples(model, [{ text: 'No aspects.', aspects: [] }, SENTENCE]);
      expect(examples).toHaveLength(spec.inputUnit === 'aspect' ? 2 : 1);
      expect(examples.flatMap(({ label }) => label)).toEqual([0, 2]);
      expect(tf.tidy(() => model.logits(examples.map(({ input }) => input)).shape)).toEqual([2, 3]);
      model.dispose();
      expect(tf.memory().numTensors).toBe(tensorCount);
    },
  );
});

test('errors name an unknown model, a missing resource and a missing tree', async () => {
  expect(() => getModelSpec('lstm')).toThrow('There is no model "lstm". The models are hyperabsa, hgnn');
  const spec = getModelSpec('hgnn');
  const settings = spec.settingsSchema.parse({ lstmWidth: 4 });
  await expect(spec.createModel({ relations: [] }, settings, OPTIONS)).rejects.toThrow('resources.wordVectors');
  const model = await spec.createModel(await loadResources(['wordVectors', 'trees']), settings, OPTIONS);
  expect(() => spec.createExamples(model, [{ ...SENTENCE, tree: undefined }])).toThrow('sentence.tree');
  model.dispose();
});
