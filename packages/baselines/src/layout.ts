import type { WordSpan } from '@aspectgraph/hybrid-graph';
import { gatherRows, segmentMean, segmentSoftmax, segmentSum } from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';
import { range } from 'd3-array';
import type { SentenceInput } from './word-model.ts';

/** An aspect of a batch. */
export interface BatchAspect extends WordSpan {
  input: SentenceInput;
  /** The index of its sentence in the batch. */
  sentence: number;
  /** The row of that sentence's first word. */
  offset: number;
}

/** One segment of words for each aspect of a batch. */
export interface Segments {
  /** Each word's row among the batch's words. */
  rows: number[];
  /** The index of each word's aspect. */
  segmentIds: number[];
  /** The number of words in each segment. */
  lengths: number[];
}

/** Row indices into a batch's concatenated words, without padding. */
export interface Layout {
  /** Each sentence's number of words. */
  lengths: number[];
  aspects: BatchAspect[];
  /** The words of each aspect term. */
  terms: Segments;
  /** All the words of each aspect's sentence. */
  contexts: Segments;
}

export function computeLayout(inputs: readonly SentenceInput[]): Layout {
  let end = 0;
  const aspects = inputs.flatMap((input, sentence) => {
    const offset = end;
    end += input.words.length;
    return input.aspects.map(({ from, to }) => ({ from, to, input, sentence, offset }));
  });
  const createSegments = (rows: number[][]): Segments => ({
    rows: rows.flat(),
    segmentIds: rows.flatMap((aspectRows, aspect) => aspectRows.map(() => aspect)),
    lengths: rows.map(({ length }) => length),
  });
  return {
    lengths: inputs.map(({ words }) => words.length),
    aspects,
    terms: createSegments(aspects.map(({ from, to, offset }) => range(offset + from, offset + to))),
    contexts: createSegments(aspects.map(({ input, offset }) => range(offset, offset + input.words.length))),
  };
}

/** The signed distance of `word` from the aspect: negative before it, and 0 inside it. */
export function getOffset({ from, to }: WordSpan, word: number): number {
  return word < from ? word - from : Math.max(0, word - to + 1);
}

/** A value for each row of `contexts`, from its offset from the aspect and its sentence's length: [rows, 1]. */
export function mapPositions(
  { aspects }: Layout,
  computeValue: (offset: number, length: number) => number,
): tf.Tensor2D {
  const values = aspects.flatMap((aspect) =>
    aspect.input.words.map((_, word, { length }) => computeValue(getOffset(aspect, word), length)),
  );
  return tf.tensor2d(values, [values.length, 1]);
}

/** The mean of each aspect's rows: [rows, D] → [aspects, D]. */
export function poolMean(rows: tf.Tensor2D, { segmentIds, lengths }: Segments): tf.Tensor2D {
  return segmentMean(rows, segmentIds, lengths.length);
}

/** Each row's dot product with its aspect's query: [rows, D] and [aspects, D] → [rows, 1]. */
export function computeScores(rows: tf.Tensor2D, queries: tf.Tensor2D, { segmentIds }: Segments): tf.Tensor2D {
  return tf.sum(tf.mul(rows, gatherRows(queries, segmentIds)), 1, true);
}

/** The sum of each aspect's rows, weighted by the softmax of their scores: [rows, D] and [rows, 1] → [aspects, D]. */
export function applyAttention(rows: tf.Tensor2D, scores: tf.Tensor2D, { segmentIds, lengths }: Segments): tf.Tensor2D {
  return segmentSum(tf.mul(rows, segmentSoftmax(scores, segmentIds, lengths.length)), segmentIds, lengths.length);
}
