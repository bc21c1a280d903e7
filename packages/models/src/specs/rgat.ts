import { rgatSettings } from '@aspectgraph/baselines/settings';
import { defineModel } from '../core/define-model.ts';
import { toWordSentence } from '../core/inputs.ts';
import { getResource } from '../core/resources.ts';

export const rgatSpec = defineModel({
  name: 'rgat',
  title: 'RGAT',
  inputUnit: 'aspect',
  settingsSchema: rgatSettings,
  requires: () => ['encoder', 'trees'],
  async createModel(resources, settings, { classCount, seed }) {
    const { Rgat } = await import('@aspectgraph/baselines');
    const relations = [...getResource(resources, 'relations')];
    return new Rgat(
      { encoder: getResource(resources, 'encoder') },
      { ...settings, relations, classes: classCount, seed },
    );
  },
  createInputs: (model, sentence) => model.encode(toWordSentence(sentence)),
});
