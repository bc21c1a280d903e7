import * as tf from '@tensorflow/tfjs-core';

/** The values of several float32 tensors, in one transfer from the device. */
export function readTogether(tensors: readonly tf.Tensor[]): Float32Array[] {
  if (tensors.length <= 1) return tensors.map((tensor) => tensor.dataSync<'float32'>());
  const joined = tf.tidy(() => tf.concat(tensors.map((tensor) => tf.reshape(tensor, [tensor.size]))));
  const values = joined.dataSync<'float32'>();
  joined.dispose();
  let end = 0;
  return tensors.map(({ size }) => values.subarray(end, (end += size)));
}
