import { biLstm, createBiLstm, createLinear, fullPrecision, gatherRows, linear } from '@aspectgraph/nn';
import { segmentSum, createUniformVariable, type BiLstm, type Dropout, type Linear } from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';
import { range } from 'd3-array';
import { resolveOptions, type BaselineOptions, type Sources } from './baseline.ts';
import { applyAttention, mapPositions, computeLayout, computeScores, poolMean } from './layout.ts';
import { sdgcnSettings } from './settings.ts';
import { WordModel, type SentenceInput } from './word-model.ts';

/** The context's or the aspects' branch of the bidirectional attention. */
interface Branch {
  lstm: BiLstm;
  /** [2U, 2U] */
  attention: tf.Tensor;
}

/** The authors' code initializes the attention weights uniformly within this bound. */
const ATTENTION_BOUND = 0.01;

/**
 * SDGCN-G (Zhao, Hou and Wu, 2020), or with an encoder SDGCN-BERT: bidirectional attention gives each aspect a vector,
 * and graph convolutions over all the aspects of a sentence let them inform one another.
 */
export class Sdgcn extends WordModel {
  readonly weights: { context: Branch; aspect: Branch; layers: { cross: Linear; self: Linear }[]; classifier: Linear };
  readonly #settings: { dropout: number; window: number };

  constructor(sources: Sources, options: BaselineOptions<typeof sdgcnSettings> = {}) {
    super(sources);
    const { lstmWidth, layers, classes, random, ...settings } = resolveOptions('SDGCN', sdgcnSettings, options);
    const stateSize = 2 * lstmWidth;
    const createProjection = (): Linear => createLinear(stateSize, stateSize, random);
    const createBranch = (): Branch => ({
      lstm: createBiLstm(this.inputSize, lstmWidth, random),
      attention: createUniformVariable([stateSize, stateSize], ATTENTION_BOUND, random),
    });
    this.#settings = settings;
    this.weights = {
      context: createBranch(),
      aspect: createBranch(),
      layers: range(layers).map(() => ({ cross: createProjection(), self: createProjection() })),
      classifier: createLinear(stateSize, classes, random),
    };
  }

  protected forward(inputs: readonly SentenceInput[], dropout: Dropout): tf.Tensor2D {
    const { context, aspect, layers, classifier } = this.weights;
    const { window, dropout: rate } = this.#settings;
    const layout = computeLayout(inputs);
    const { lengths, aspects, terms, contexts } = layout;
    const words = dropout(this.embed(inputs, dropout), rate);
    const contextStates = gatherRows(biLstm(words, lengths, context.lstm), contexts.rows);
    const aspectStates = biLstm(gatherRows(words, terms.rows), terms.lengths, aspect.lstm);

    // Position encoding.
    const positionWeights = mapPositions(layout, (offset, n) =>
      Math.abs(offset) > window ? 0 : 1 - Math.abs(offset) / n,
    );

    // From the context to the aspect, then from the aspect to the context.
    const contextQueries = tf.matMul<tf.Tensor2D>(poolMean(contextStates, contexts), aspect.attention);
    const aspectVectors = applyAttention(aspectStates, computeScores(aspectStates, contextQueries, terms), terms);
    const scores = computeScores(contextStates, tf.matMul(aspectVectors, context.attention), contexts);
    const vectors = applyAttention(contextStates, tf.mul(scores, positionWeights), contexts);

    // The global-relation graph: an aspect's neighbors are all the others of its sentence.
    const sentences = aspects.map(({ sentence }) => sentence);
    const outputs = layers.reduce((rows, { cross, self }) => {
      const messages = fullPrecision(linear(rows, cross));
      const neighborSums = tf.sub(gatherRows(segmentSum(messages, sentences, inputs.length), sentences), messages);
      return tf.add<tf.Tensor2D>(tf.relu(neighborSums), tf.relu(fullPrecision(linear(rows, self))));
    }, vectors);
    return linear(outputs, classifier);
  }
}
