import * as tf from '@tensorflow/tfjs-core';
import { declareConformanceTests } from '../../nn/test/conformance.ts';
import { useFakeCuda } from '../test/fake-cuda.ts';
import { setupBackend } from './setup.ts';
import { useBackend } from './use.ts';

// bfloat16 runs, slowly, on any CPU. ASPECTGRAPH_TEST_DEVICE=cuda runs libtorch's tests on a GPU.
const device = process.env.ASPECTGRAPH_TEST_DEVICE ?? 'cpu';

describe.each(['float32', 'bfloat16'])('libtorch in %s', (precision) => {
  beforeAll(() => useBackend({ backend: 'libtorch', device, precision }), 1_800_000);
  declareConformanceTests({ precision });
});

describe.each(['float32', 'bfloat16'])('libtorch in %s, with its operators alone', (precision) => {
  beforeAll(() => useBackend({ backend: 'libtorch', device, precision, kernelPath: 'operators' }));
  test('does not call oneDNN directly', () => expect(tf.backend().fusedKernels.geluLinear).toBeUndefined());
  declareConformanceTests({ precision });
});

describe.each(['float32', 'bfloat16'])("libtorch in %s, with a GPU's kernels on the CPU", (precision) => {
  beforeAll(async () => useFakeCuda((await setupBackend('libtorch')).location, precision));
  declareConformanceTests({ precision });
});

describe('tensorflow', () => {
  beforeAll(async () => useBackend(await setupBackend('tensorflow')), 1_800_000);
  declareConformanceTests();
});

describe('wasm', () => {
  beforeAll(() => useBackend({ backend: 'wasm', purpose: 'prediction' }));
  declareConformanceTests({ trains: false });
});
