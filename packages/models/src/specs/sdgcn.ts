import { sdgcnSettings } from '@aspectgraph/baselines/settings';
import { defineModel } from '../core/define-model.ts';
import { toWordSentence } from '../core/inputs.ts';
import { selectEmbedding } from '../core/resources.ts';

export const sdgcnSpec = defineModel({
  name: 'sdgcn',
  title: 'SDGCN',
  inputUnit: 'sentence',
  settingsSchema: sdgcnSettings,
  requires: (settings) => [selectEmbedding(settings)],
  async createModel({ encoder, wordVectors }, settings, { classCount, seed }) {
    const { Sdgcn } = await import('@aspectgraph/baselines');
    return new Sdgcn({ encoder, vectors: wordVectors }, { ...settings, classes: classCount, seed });
  },
  createInputs: (model, sentence) => model.encode(toWordSentence(sentence)),
});
