import { HIERARCHICAL_SETTINGS, hyperAbsaSettings } from '@aspectgraph/hypergraph-nn/settings';
import { defineModel } from '../core/define-model.ts';
import { createPairInputs } from '../core/inputs.ts';
import { getResource } from '../core/resources.ts';

export const hyperAbsaSpec = defineModel({
  name: 'hyperabsa',
  title: 'HyperABSA',
  inputUnit: 'aspect',
  settingsSchema: hyperAbsaSettings,
  getInactiveSettings: ({ clusterer }) => (clusterer === 'hierarchical' ? [] : HIERARCHICAL_SETTINGS),
  requires: () => ['encoder'],
  async createModel(resources, settings, { classCount, seed }) {
    const { HyperAbsa } = await import('@aspectgraph/hypergraph-nn');
    return new HyperAbsa(getResource(resources, 'encoder'), { ...settings, classes: classCount, seed });
  },
  createInputs: (model, sentence) => createPairInputs(model, sentence),
});
