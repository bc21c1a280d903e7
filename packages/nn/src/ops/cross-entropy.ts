import * as tf from '@tensorflow/tfjs-core';
import { fullPrecision } from './precision.ts';
import { sumAxis } from './unsaved.ts';

/** −log softmax(logits)[label] for each row, in full precision: [B, classes] → [B]. */
export function crossEntropy(logits: tf.Tensor2D, labels: readonly number[]): tf.Tensor1D {
  const [rowCount, classCount] = logits.shape;
  if (labels.length !== rowCount)
    throw new Error(`labels has length ${labels.length}, but logits has ${rowCount} rows.`);
  const negatedOneHot = new Float32Array(rowCount * classCount);
  labels.forEach((label, row) => {
    if (!Number.isInteger(label) || label < 0 || label >= classCount) {
      throw new RangeError(`A label must be an integer from 0 to ${classCount - 1}, not ${label}.`);
    }
    negatedOneHot[row * classCount + label] = -1;
  });
  return tf.tidy(() => {
    const targets = tf.tensor2d(negatedOneHot, logits.shape);
    const logProbabilities = tf.logSoftmax(fullPrecision(logits));
    return sumAxis<tf.Tensor1D>(tf.mul(logProbabilities, targets), 1);
  });
}
