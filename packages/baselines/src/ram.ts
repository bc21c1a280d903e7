import {
  biLstm,
  createBiLstm,
  createLinear,
  fullPrecision,
  gatherRows,
  linear,
  createUniformVariable,
} from '@aspectgraph/nn';
import type { BiLstm, Dropout, Linear } from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';
import { range } from 'd3-array';
import { resolveOptions, type BaselineOptions, type Sources } from './baseline.ts';
import { applyAttention, mapPositions, computeLayout } from './layout.ts';
import { ramSettings } from './settings.ts';
import { WordModel, type SentenceInput } from './word-model.ts';

interface Gru {
  /** To the reset gate, the update gate and the candidate, concatenated. */
  input: Linear;
  /** [U, 2U], to the two gates. */
  gates: tf.Tensor;
  /** [U, U] */
  candidate: tf.Tensor;
}

/** RAM (Chen, Sun, Bing and Yang, 2017): a GRU reads a memory of BiLSTM states that are weighted by position. */
export class Ram extends WordModel {
  readonly weights: { lstms: BiLstm[]; attention: tf.Tensor; gru: Gru; classifier: Linear };
  readonly #settings: { dropout: number; episodes: number };

  constructor(sources: Sources, options: BaselineOptions<typeof ramSettings> = {}) {
    super(sources);
    const { lstmWidth: units, lstmLayers, classes, random, ...settings } = resolveOptions('RAM', ramSettings, options);
    const createMatrix = (rows: number, columns: number): tf.Tensor =>
      createUniformVariable([rows, columns], 1 / Math.sqrt(rows), random);
    const memorySize = 2 * units + 1;
    this.#settings = settings;
    this.weights = {
      lstms: range(lstmLayers).map((layer) => createBiLstm(layer === 0 ? this.inputSize : 2 * units, units, random)),
      attention: createMatrix(memorySize, 1),
      gru: {
        input: createLinear(memorySize, 3 * units, random),
        gates: createMatrix(units, 2 * units),
        candidate: createMatrix(units, units),
      },
      classifier: createLinear(units, classes, random),
    };
  }

  protected forward(inputs: readonly SentenceInput[], dropout: Dropout): tf.Tensor2D {
    const { lstms, attention, gru, classifier } = this.weights;
    const layout = computeLayout(inputs);
    const { lengths, contexts } = layout;
    const words = dropout(this.embed(inputs, dropout), this.#settings.dropout);

    const states = lstms.reduce((rows, lstm) => biLstm(rows, lengths, lstm), words); // Eq. 1–6
    const positionWeights = mapPositions(layout, (offset, length) => 1 - Math.abs(offset) / length); // Eq. 7
    const offsets = mapPositions(layout, (offset, length) => offset / length);
    const memory = tf.concat([tf.mul<tf.Tensor2D>(gatherRows(states, contexts.rows), positionWeights), offsets], 1);

    // Eq. 12–14. The score is linear in the previous episode and in the target, so both cancel in the softmax, and every
    // episode reads the same vector.
    const readout = applyAttention(memory, tf.matMul(memory, attention), contexts);
    const [toReset, toUpdate, toCandidate] = tf.split(fullPrecision(linear(readout, gru.input)), 3, 1);
    const episode = range(this.#settings.episodes).reduce<tf.Tensor2D>(
      (previous) => {
        const [fromReset, fromUpdate] = tf.split(tf.matMul(previous, gru.gates), 2, 1);
        const reset = tf.sigmoid(tf.add(toReset, fromReset)); // Eq. 8
        const update = tf.sigmoid(tf.add(toUpdate, fromUpdate)); // Eq. 9
        const candidate = tf.tanh(tf.add(toCandidate, tf.matMul(tf.mul(reset, previous), gru.candidate))); // Eq. 10
        return tf.add(previous, tf.mul(update, tf.sub(candidate, previous))); // Eq. 11
      },
      tf.zeros([readout.shape[0], gru.candidate.shape[0]]),
    );
    return linear(episode, classifier);
  }
}
