import { encoderAloneSettings } from '@aspectgraph/baselines/settings';
import { defineModel } from '../core/define-model.ts';
import { createPairInputs } from '../core/inputs.ts';
import { getResource } from '../core/resources.ts';

export const encoderSpec = defineModel({
  name: 'encoder',
  title: 'Encoder alone',
  inputUnit: 'aspect',
  settingsSchema: encoderAloneSettings,
  requires: () => ['encoder'],
  async createModel(resources, settings, { classCount, seed }) {
    const { EncoderAlone } = await import('@aspectgraph/baselines');
    return new EncoderAlone({ encoder: getResource(resources, 'encoder') }, { ...settings, classes: classCount, seed });
  },
  createInputs: (model, sentence) => createPairInputs(model, sentence),
});
