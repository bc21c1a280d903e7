import { ramSettings } from '@aspectgraph/baselines/settings';
import { defineModel } from '../core/define-model.ts';
import { toWordSentence } from '../core/inputs.ts';
import { selectEmbedding } from '../core/resources.ts';

export const ramSpec = defineModel({
  name: 'ram',
  title: 'RAM',
  inputUnit: 'sentence',
  settingsSchema: ramSettings,
  requires: (settings) => [selectEmbedding(settings)],
  async createModel({ encoder, wordVectors }, settings, { classCount, seed }) {
    const { Ram } = await import('@aspectgraph/baselines');
    return new Ram({ encoder, vectors: wordVectors }, { ...settings, classes: classCount, seed });
  },
  createInputs: (model, sentence) => model.encode(toWordSentence(sentence)),
});
