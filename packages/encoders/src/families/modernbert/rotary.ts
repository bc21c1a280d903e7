import { workingPrecision } from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';

/** Both are [L, 3D]. In the columns of V, the cosines are 1 and the sines are 0. */
export interface Rotation {
  cosines: tf.Tensor;
  /** Negated in the first half of each head. */
  sines: tf.Tensor;
  headDim: number;
}

/** The rotation of features k and k + d/2 of each head at position p, by the angle p · theta^(−2k/d). */
export function createRotation(length: number, headCount: number, headDim: number, theta: number): Rotation {
  const [half, hiddenSize] = [headDim / 2, headCount * headDim];
  const cosines = new Float32Array(length * 3 * hiddenSize).fill(1);
  const sines = new Float32Array(cosines.length);
  for (let feature = 0; feature < half; feature++) {
    // Rounded as in transformers, since the error of a float32 angle grows with the position.
    const frequency = Math.fround(1 / Math.fround(theta ** Math.fround(feature / half)));
    for (let position = 0; position < length; position++) {
      const angle = Math.fround(position * frequency);
      const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
      for (let head = 0; head < 2 * headCount; head++) {
        const index = position * 3 * hiddenSize + head * headDim + feature;
        cosines[index] = cosines[index + half] = cosine;
        sines[index] = -sine;
        sines[index + half] = sine;
      }
    }
  }
  const shape = [length, 3 * hiddenSize];
  return { cosines: tf.tensor(cosines, shape), sines: tf.tensor(sines, shape), headDim };
}

/** Rotary position embedding (Su et al., 2021) of Q and K in concatenated Q, K and V: [B, L, 3D] → [B, L, 3D]. */
export function applyRotation(queryKeyValue: tf.Tensor3D, { cosines, sines, headDim }: Rotation): tf.Tensor3D {
  return tf.tidy(() => {
    const [first, second] = tf.split(tf.reshape(queryKeyValue, [-1, headDim]), 2, 1);
    const swapped = tf.reshape(tf.concat([second, first], 1), queryKeyValue.shape);
    return workingPrecision(tf.add<tf.Tensor3D>(tf.mul(queryKeyValue, cosines), tf.mul(swapped, sines)));
  });
}
