import { asgcnSettings } from '@aspectgraph/baselines/settings';
import { defineModel } from '../core/define-model.ts';
import { toWordSentence } from '../core/inputs.ts';
import { selectEmbedding } from '../core/resources.ts';

export const asgcnSpec = defineModel({
  name: 'asgcn',
  title: 'ASGCN',
  inputUnit: 'sentence',
  settingsSchema: asgcnSettings,
  requires: (settings) => [selectEmbedding(settings), 'trees'],
  async createModel({ encoder, wordVectors }, settings, { classCount, seed }) {
    const { Asgcn } = await import('@aspectgraph/baselines');
    return new Asgcn({ encoder, vectors: wordVectors }, { ...settings, classes: classCount, seed });
  },
  createInputs: (model, sentence) => model.encode(toWordSentence(sentence)),
});
