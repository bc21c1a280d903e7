import * as tf from '@tensorflow/tfjs-core';
import { runFused } from '../core/fused.ts';
import type { Random } from '../core/random.ts';
import { createUniformVariable } from '../core/variables.ts';

/**
 * oneDNN takes a millisecond to compile a matmul for each row count, and a graph's edge count differs in every step. So
 * a CPU pads row counts to a multiple of this.
 */
export const ROW_STEP = 16;

export interface Linear {
  /** [inputs, outputs] */
  weight: tf.Tensor;
  /** [outputs] */
  bias: tf.Tensor;
}

/** Creates a layer, initialized uniformly in ±1/√inputSize. */
export function createLinear(inputSize: number, outputSize: number, random: Random): Linear {
  const bound = 1 / Math.sqrt(inputSize);
  return {
    weight: createUniformVariable([inputSize, outputSize], bound, random),
    bias: createUniformVariable([outputSize], bound, random),
  };
}

/** x W + b over the last axis: [..., inputs] → [..., outputs], in working precision. */
export function linear<T extends tf.Tensor>(x: T, { weight, bias }: Linear): T {
  const [inputSize, outputSize] = weight.shape as [number, number];
  if (x.shape.at(-1) !== inputSize) {
    throw new Error(`The last axis of x must have size ${inputSize}, but x has shape [${x.shape.join(', ')}].`);
  }
  return runFused('linear', [x, weight, bias], undefined, () => {
    const rows = tf.add(tf.matMul(tf.reshape(x, [-1, inputSize]), weight), bias);
    return tf.reshape(rows, [...x.shape.slice(0, -1), outputSize]) as T;
  });
}
