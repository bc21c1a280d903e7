import type { Span } from '@aspectgraph/datasets';
import type { Encoder, Encoding } from '@aspectgraph/encoders';
import { hyperAbsaSpec } from '@aspectgraph/models/specs/hyperabsa';
import { predict } from '@aspectgraph/training';
import * as tf from '@tensorflow/tfjs-core';
import type { Window } from '../core/windows.ts';
import type { PolarityClassifier, ClassifierOptions } from './polarity-classifier.ts';

/** HyperABSA encodes a window once for each of its spans. */
export async function createHyperAbsaClassifier(
  encoder: Encoder,
  { settings: overrides, classCount, seed }: ClassifierOptions,
): Promise<PolarityClassifier<Encoding[]>> {
  const settings = hyperAbsaSpec.settingsSchema.parse(overrides);
  const model = await hyperAbsaSpec.createModel({ encoder }, settings, { classCount, seed });

  /** A (sentence, term) pair is the same for all mentions of a term, so guillemets mark the target mention. */
  function encodePair({ text, words }: Window, { start, end }: Span): Encoding {
    const [before, term, after] = [
      text.slice(words[0].start, start),
      text.slice(start, end),
      text.slice(end, words[words.length - 1].end),
    ].map((part) => part.replace(/[\s«»]+/g, ' ').trim());
    const prefix = `${before} « `.trimStart();
    const aspects = [{ start: prefix.length, end: prefix.length + term.length }];
    return hyperAbsaSpec.createInputs(model, { text: `${prefix}${term} » ${after}`.trimEnd(), aspects })[0];
  }

  return {
    weights: model.weights,
    randomStreams: model.randomStreams,
    encode: (windows) => windows.map((window) => window.spans.map((span) => encodePair(window, span))),
    predict: (inputs) => predict(model, inputs.flat()),
    loss(batch, dropout) {
      const pairs = batch.flatMap(({ input, label }) => input.map((pair, i) => ({ input: pair, label: label[i] })));
      return tf.tidy(() => tf.mul(model.loss(pairs, dropout), pairs.length));
    },
    parameterGroups: (inputs, recipe) => model.parameterGroups(inputs.flat(), recipe),
    createViews: (window, aspects) =>
      aspects.map((aspect) => {
        const pair = encodePair(window, aspect);
        return { kind: 'hypergraph', aspect, tokens: pair.tokens, ...model.clustering(pair) };
      }),
    save: () => Promise.resolve({ ...settings, ...model.learned(), learnCutoff: false }),
    dispose: () => model.dispose(),
  };
}
