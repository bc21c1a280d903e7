import * as tf from '@tensorflow/tfjs-core';

/** Disposes `object` twice. The second call must free nothing, and each of `methodNames` must then fail clearly. */
export async function expectSafeDisposal(object, methodNames) {
  // A clone shares its variable's data, which a second release would free.
  const clones = Object.values(tf.engine().registeredVariables).map((variable) => tf.clone(variable));
  object.dispose();
  const { numTensors, numDataBuffers } = tf.memory();
  object.dispose();
  expect(tf.memory()).toMatchObject({ numTensors, numDataBuffers });
  tf.dispose(clones);
  for (const name of methodNames) await expect(async () => object[name]([])).rejects.toThrow('has been disposed');
}
