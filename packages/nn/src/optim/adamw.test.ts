import * as tf from '@tensorflow/tfjs-core';
import '../../test/cpu-backend.ts';
import { expectSafeDisposal } from '../../test/disposal.ts';
import { AdamW } from './adamw.ts';

test('dispose is idempotent, and use after it is an error', async () => {
  const variables = [tf.variable(tf.ones([2]))];
  await expectSafeDisposal(new AdamW([{ variables, learningRate: 0.1, weightDecay: 0 }]), ['minimize', 'step']);
});
