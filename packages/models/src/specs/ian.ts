import { ianSettings } from '@aspectgraph/baselines/settings';
import { defineModel } from '../core/define-model.ts';
import { toWordSentence } from '../core/inputs.ts';
import { selectEmbedding } from '../core/resources.ts';

export const ianSpec = defineModel({
  name: 'ian',
  title: 'IAN',
  inputUnit: 'sentence',
  settingsSchema: ianSettings,
  requires: (settings) => [selectEmbedding(settings)],
  async createModel({ encoder, wordVectors }, settings, { classCount, seed }) {
    const { Ian } = await import('@aspectgraph/baselines');
    return new Ian({ encoder, vectors: wordVectors }, { ...settings, classes: classCount, seed });
  },
  createInputs: (model, sentence) => model.encode(toWordSentence(sentence)),
});
