// Multiply-adds a second, in a base-size encoder's feed-forward layer on one batch, with everything in cache.
import { useBackend } from '@aspectgraph/backends';
import { createLinear, createRandom, linear, quantize, createUniformVariable, workingPrecision } from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';
import { job, serve } from './serve.ts';

/** A GPU needs many more rows before its launches stop counting. */
const ROWS = job.backend.device === 'cpu' ? 1024 : 65_536;
const [INPUTS, OUTPUTS] = [768, 3072];

await useBackend({ ...job.backend, purpose: 'prediction' });
const random = createRandom(1, 'weights');
const layer = createLinear(INPUTS, OUTPUTS, random);
const x = workingPrecision(tf.tile(createUniformVariable([1024, INPUTS], 1, random), [ROWS / 1024, 1]));
const multiply = (): tf.Tensor => linear(x, layer);
quantize(multiply);
await serve(async () => {
  tf.tidy(() => {
    for (let repeat = 1; repeat < job.size; repeat++) multiply().dispose();
    tf.slice(multiply(), 0, [1, 1]).dataSync();
  });
  return { units: job.size * ROWS * INPUTS * OUTPUTS };
});
