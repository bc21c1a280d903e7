import { biLstm, createBiLstm, createLinear, fullPrecision, gatherRows, linear, paddingBias } from '@aspectgraph/nn';
import { segmentSum, createUniformVariable } from '@aspectgraph/nn';
import type { BiLstm, Dropout, Embedding, Linear, Random } from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';
import { range } from 'd3-array';
import type { Features, Vocabulary } from './features.ts';

// Dozat and Manning (2017), with spelling features instead of input tags, and the tags as a further output.
// P positions in a batch (each sentence's root and words), N words, L positions in the longest sentence.

/** The field names are stored in `parser.json`. */
export interface Sizes {
  word: number;
  spelling: number;
  units: number;
  layers: number;
  arc: number;
  relation: number;
}

/** The property names are the tensor names in `parser.safetensors`. */
export interface Layers {
  spellings: tf.Tensor;
  lstms: BiLstm[];
  tag: Linear;
  arc: { dependent: Linear; head: Linear; biaffine: Linear };
  relation: { dependent: Linear; head: Linear; bilinear: Linear; affine: Linear };
}

export interface Network {
  words: Embedding;
  layers: Layers;
}

/** A batch's scores. Rows are the sentences' words, one after another. */
export interface Scores {
  /** [N, tags] */
  tags: tf.Tensor2D;
  /** [N, L]: column 0 is the root, and column h the sentence's word h, counted from 1. */
  arcs: tf.Tensor2D;
  /** [N, relations], given each sentence's heads. */
  relations(heads: readonly (readonly number[])[]): tf.Tensor2D;
}

const DROPOUT = 0.33;
/** The probability that training zeroes a word's entire embedding. */
const WORD_DROPOUT = 0.2;
const NEGATIVE_SLOPE = 0.1;
const SPELLING_BOUND = 0.2;

/** Several times as fast as `Array.prototype.flat`. */
function flattenLists<Item>(lists: readonly Item[][]): Item[] {
  const items: Item[] = [];
  for (const list of lists) for (const item of list) items.push(item);
  return items;
}

export function createLayers(sizes: Sizes, { spellings, tags, relations }: Vocabulary, random: Random): Layers {
  const hiddenSize = 2 * sizes.units;
  const createDense = (inputSize: number, outputSize: number): Linear => createLinear(inputSize, outputSize, random);
  return {
    spellings: createUniformVariable([spellings.length, sizes.spelling], SPELLING_BOUND, random),
    lstms: Array.from({ length: sizes.layers }, (_, layer) =>
      createBiLstm(layer === 0 ? sizes.word + sizes.spelling : hiddenSize, sizes.units, random),
    ),
    tag: createDense(hiddenSize, tags.length),
    arc: {
      dependent: createDense(hiddenSize, sizes.arc),
      head: createDense(hiddenSize, sizes.arc),
      biaffine: createDense(sizes.arc, sizes.arc),
    },
    relation: {
      dependent: createDense(hiddenSize, sizes.relation),
      head: createDense(hiddenSize, sizes.relation),
      bilinear: createDense(sizes.relation, relations.length * sizes.relation),
      affine: createDense(sizes.relation, relations.length),
    },
  };
}

/** Returns the hidden states of the last BiLSTM layer: [P, 2 × units]. */
export function computeStates(batch: readonly Features[], { words, layers }: Network, dropout: Dropout): tf.Tensor2D {
  const lengths = batch.map((sentence) => sentence.words.length);
  const spellings = flattenLists(batch.map((sentence) => sentence.spellings));
  const segmentIds = flattenLists(spellings.map((ids, position) => ids.map(() => position)));
  return tf.tidy(() => {
    const spellingEmbeddings = segmentSum(
      gatherRows(layers.spellings, flattenLists(spellings)),
      segmentIds,
      spellings.length,
    );
    const wordMask = dropout(tf.ones([spellings.length, 1]), WORD_DROPOUT);
    const wordEmbeddings = tf.mul<tf.Tensor2D>(
      words.lookup(flattenLists(batch.map((sentence) => sentence.words))),
      wordMask,
    );
    let states = dropout(tf.concat([wordEmbeddings, spellingEmbeddings], 1), DROPOUT);
    for (const lstm of layers.lstms) states = dropout(biLstm(states, lengths, lstm), DROPOUT);
    return states;
  });
}

/**
 * Computes the output scores for sentences with `lengths` positions. Call it inside a `tf.tidy` that also encloses
 * every call of the result's `relations`.
 */
export function computeScores(
  states: tf.Tensor2D,
  lengths: readonly number[],
  layers: Layers,
  dropout: Dropout,
): Scores {
  const { arc, relation } = layers;
  const maxLength = Math.max(...lengths);
  let positionCount = 0;
  const starts = lengths.map((length) => (positionCount += length) - length);
  const getWordRows = (getStart: (sentence: number) => number): number[] =>
    flattenLists(lengths.map((length, sentence) => range(getStart(sentence) + 1, getStart(sentence) + length)));
  const project = (x: tf.Tensor2D, layer: Linear): tf.Tensor2D =>
    dropout(tf.leakyRelu(linear(x, layer), NEGATIVE_SLOPE), DROPOUT);

  // Eq. 6: s(d, h) = (U d + u)ᵀ h.
  const paddedIndices = flattenLists(
    lengths.map((length, sentence) =>
      range(maxLength).map((position) => starts[sentence] + Math.min(position, length - 1)),
    ),
  );
  const padRows = (x: tf.Tensor2D): tf.Tensor =>
    tf.reshape(gatherRows(x, paddedIndices), [lengths.length, maxLength, -1]);
  const dependents = padRows(linear(project(states, arc.dependent), arc.biaffine));
  const transposedHeads = tf.transpose(padRows(project(states, arc.head)), [0, 2, 1]);
  const pairs = tf.reshape(fullPrecision(tf.matMul(dependents, transposedHeads)), [
    lengths.length,
    1,
    maxLength,
    maxLength,
  ]);
  const masked = tf.reshape(tf.add(pairs, paddingBias(lengths, maxLength) ?? 0), [-1, maxLength]);

  const wordStates = gatherRows(
    states,
    getWordRows((sentence) => starts[sentence]),
  );
  return {
    tags: linear(wordStates, layers.tag),
    arcs: gatherRows(
      masked,
      getWordRows((sentence) => sentence * maxLength),
    ),
    // Eq. 3: one biaffine form for each relation.
    relations(heads) {
      const headRows = flattenLists(heads.map((tree, sentence) => tree.map((head) => starts[sentence] + head)));
      const dependent = project(wordStates, relation.dependent);
      const head = project(gatherRows(states, headRows), relation.head);
      const forms = tf.reshape(linear(dependent, relation.bilinear), [headRows.length, -1, head.shape[1]]);
      return tf.add(tf.sum(tf.mul(forms, tf.expandDims(head, 1)), 2), linear(dependent, relation.affine));
    },
  };
}
