import { hgnnSettings } from '@aspectgraph/hybrid-graph/settings';
import { defineModel } from '../core/define-model.ts';
import { toWordSentence } from '../core/inputs.ts';
import { NO_ENCODER } from '../core/model-spec.ts';
import { getResource } from '../core/resources.ts';

export const hgnnSpec = defineModel({
  name: 'hgnn',
  title: 'HGNN',
  inputUnit: 'sentence',
  settingsSchema: hgnnSettings,
  requires: ({ encoder }) => (encoder === NO_ENCODER ? ['wordVectors', 'trees'] : ['encoder', 'wordVectors', 'trees']),
  async createModel(resources, settings, { classCount, seed, skipInitialization }) {
    const { Hgnn } = await import('@aspectgraph/hybrid-graph');
    const relations = [...getResource(resources, 'relations')];
    return new Hgnn(
      { vectors: getResource(resources, 'wordVectors'), encoder: resources.encoder },
      { ...settings, relations, classes: classCount, seed, blank: skipInitialization },
    );
  },
  createInputs(model, sentence) {
    const { heads, relations, ...wordSentence } = toWordSentence(sentence);
    if (!heads || !relations) throw new TypeError('sentence.tree is required by HGNN.');
    return [model.encode({ ...wordSentence, heads, relations })];
  },
});
