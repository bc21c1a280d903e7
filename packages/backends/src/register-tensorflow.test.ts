import * as tf from '@tensorflow/tfjs-core';
import { selectVisibleDevice } from './register-tensorflow.ts';
import { setupBackend } from './setup.ts';
import { useBackend } from './use.ts';

const DOWNLOAD_TIMEOUT = 30 * 60 * 1000;

test.each([
  ['cpu', '0,1', '-1'],
  ['cuda:1', undefined, '1'],
  ['cuda:1', '3, 5', '5'],
  ['cuda:0', 'GPU-8932f937', 'GPU-8932f937'],
])('%s among the visible devices %s is %s', (device, visible, expected) => {
  expect(selectVisibleDevice(device, visible)).toBe(expected);
});

describe('once set up', () => {
  let choice;
  beforeAll(async () => {
    choice = await useBackend(await setupBackend('tensorflow'));
  }, DOWNLOAD_TIMEOUT);

  test('it computes natively in our tfjs-core, and leaks no tensor', () => {
    expect(tf.backend().constructor.name).toBe('NodeJSKernelBackend');
    const before = tf.memory().numTensors;
    const product = tf.tidy(() => tf.matMul([[1, 2]], [[3], [4]]).arraySync());
    expect([product, tf.memory().numTensors]).toEqual([[[11]], before]);
  });

  test('kernels that call removed Node functions or chained tensor methods run', () => {
    expect(tf.topk([1, 5, 3], 2).indices.arraySync()).toEqual([1, 2]);
    expect(tf.prelu(tf.tensor([-2, 3]), tf.scalar(0.25)).arraySync()).toEqual([-0.5, 3]);
    expect(tf.exp(tf.tensor([0], [1], 'int32')).arraySync()).toEqual([1]);
    expect(tf.argMax(tf.tensor([false, true])).arraySync()).toBe(1);
  });

  test('it rejects a change of device', async () => {
    await expect(useBackend({ ...choice, device: 'cuda:7' })).rejects.toThrow('cannot move to cuda:7');
  });

  test(
    'tensors move between it and the other backends',
    async () => {
      const x = tf.tensor([1, 2]);
      let sum = x;
      for (const next of [{ backend: 'libtorch' }, { backend: 'wasm', purpose: 'prediction' }, choice]) {
        const { backend } = await useBackend(next);
        expect(tf.getBackend()).toContain(backend);
        sum = tf.add(sum, x);
      }
      expect(sum.arraySync()).toEqual([4, 8]);
    },
    DOWNLOAD_TIMEOUT,
  );
});
