import * as tf from '@tensorflow/tfjs-core';
import { expectClose } from '../../nn/test/conformance.ts';
import { useFakeCuda } from '../test/fake-cuda.ts';
import { chooseBackend } from './choose.ts';
import { useBackend } from './use.ts';
import { runWorkload } from './workload.ts';

/** With CUDA's own graphs if there is a GPU. */
async function train(kernelPath, precision, passCount) {
  const choice = await chooseBackend({ backend: 'libtorch', precision, kernelPath: 'operators', log() {} });
  if (choice.device === 'cpu' && kernelPath === 'graphs') await useFakeCuda(choice.location, precision);
  else await useBackend({ ...choice, kernelPath });
  const tensorCount = tf.memory().numTensors;
  return { ...runWorkload({ passCount }), leakedCount: tf.memory().numTensors - tensorCount };
}

beforeAll(() => chooseBackend({ backend: 'libtorch' }), 1_800_000);

describe.each(['float32', 'bfloat16'])('graphs in %s', (precision) => {
  test.each([1, 2])('give the eager results, with %i passes in a loss', async (passCount) => {
    const eager = await train('operators', precision, passCount);
    const { values, computeCounts, leakedCount } = await train('graphs', precision, passCount);
    expectClose(values, eager.values, precision === 'float32' ? 1e-4 : 0.02);
    expect(leakedCount).toBe(0);
    // Once every shape is captured, only a second pass is computed: it would overwrite the first one's activations.
    expect(computeCounts[11] - computeCounts[5]).toBe(6 * (passCount - 1));
    // Assigning a weight releases the graphs.
    expect(computeCounts[14] - computeCounts[11]).toBeGreaterThan(3 * (passCount - 1));
  });
});
