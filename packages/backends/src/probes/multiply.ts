// Takes a BackendChoice as JSON, multiplies two matrices on that backend, and fails unless the result is correct.
import * as tf from '@tensorflow/tfjs-core';
import type { BackendChoice } from '../types.ts';
import { useBackend } from '../use.ts';
import { reportProbe } from './report.ts';

await reportProbe(async (choice: BackendChoice) => {
  await useBackend(choice);
  const product = await tf.matMul(tf.tensor([1, 2, 3, 4], [2, 2]), tf.tensor([5, 6, 7, 8], [2, 2])).data();
  if (product.join() !== '19,22,43,50')
    throw new Error(`Expected the matrix product 19, 22, 43, 50, but got ${product.join(', ')}.`);
  return true;
});
