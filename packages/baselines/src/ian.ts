import { createLinear, createLstm, gatherRows, linear, lstm, createUniformVariable } from '@aspectgraph/nn';
import type { Dropout, Linear, Lstm } from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';
import { resolveOptions, type BaselineOptions, type Sources } from './baseline.ts';
import { applyAttention, computeLayout, computeScores, poolMean, type Segments } from './layout.ts';
import { ianSettings } from './settings.ts';
import { WordModel, type SentenceInput } from './word-model.ts';

/** The context's or the target's branch of the model. */
interface Branch {
  lstm: Lstm;
  /** [U, U] */
  attention: tf.Tensor;
  /** [1] */
  bias: tf.Tensor;
}

/** IAN (Ma, Li, Zhang and Wang, 2017): the context and the target each have an LSTM, and each attends to the other. */
export class Ian extends WordModel {
  readonly weights: { context: Branch; target: Branch; classifier: Linear };
  readonly #dropout: number;

  constructor(sources: Sources, options: BaselineOptions<typeof ianSettings> = {}) {
    super(sources);
    const { lstmWidth, dropout, classes, random } = resolveOptions('IAN', ianSettings, options);
    const createBranch = (): Branch => ({
      lstm: createLstm(this.inputSize, lstmWidth, random),
      attention: createUniformVariable([lstmWidth, lstmWidth], 1 / Math.sqrt(lstmWidth), random),
      bias: createUniformVariable([1], 0, random),
    });
    this.#dropout = dropout;
    this.weights = {
      context: createBranch(),
      target: createBranch(),
      classifier: createLinear(2 * lstmWidth, classes, random),
    };
  }

  protected forward(inputs: readonly SentenceInput[], dropout: Dropout): tf.Tensor2D {
    const { context, target, classifier } = this.weights;
    const { lengths, terms, contexts } = computeLayout(inputs);
    const words = dropout(this.embed(inputs, dropout), this.#dropout);

    const contextStates = gatherRows(lstm(words, lengths, context.lstm), contexts.rows); // Eq. 1–6
    const targetStates = lstm(gatherRows(words, terms.rows), terms.lengths, target.lstm);
    const contextMean = poolMean(contextStates, contexts); // Eq. 7
    const targetMean = poolMean(targetStates, terms); // Eq. 8
    const features = tf.concat(
      [
        applyInteractiveAttention(contextStates, targetMean, contexts, context),
        applyInteractiveAttention(targetStates, contextMean, terms, target),
      ],
      1,
    );
    return tf.tanh(linear(features, classifier)); // Eq. 14
  }
}

/** Eq. 9–13: one branch's states, weighted by the softmax of tanh(h W m + b), where m is the other branch's mean. */
function applyInteractiveAttention(
  states: tf.Tensor2D,
  mean: tf.Tensor2D,
  segments: Segments,
  { attention, bias }: Branch,
): tf.Tensor2D {
  const queries = tf.matMul<tf.Tensor2D>(mean, attention);
  return applyAttention(states, tf.tanh(tf.add<tf.Tensor2D>(computeScores(states, queries, segments), bias)), segments);
}
