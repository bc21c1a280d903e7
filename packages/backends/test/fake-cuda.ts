// The CUDA kernels on the CPU. A fake graph replays the captured operators on their original memory, so like a CUDA
// graph it does not see tensors that were allocated or replaced after the capture.
import * as tf from '@tensorflow/tfjs-core';
import { createCudaKernels } from '../../backend-libtorch/src/cuda/kernels.ts';
import { bindCInterface } from '../../backend-libtorch/src/ffi/c-interface.ts';
import { createFusedKernels } from '../../backend-libtorch/src/kernels/fused-kernels.ts';
import { createLayoutKernels } from '../../backend-libtorch/src/kernels/layout-kernels.ts';
import { createMathKernels } from '../../backend-libtorch/src/kernels/math-kernels.ts';
import { defineOperators } from '../../backend-libtorch/src/kernels/operators.ts';
import { registerKernels } from '../../backend-libtorch/src/register.ts';
import { TorchStorage } from '../../backend-libtorch/src/memory/storage.ts';
import { Torch } from '../../backend-libtorch/src/memory/torch.ts';

/** The fused LSTM cell and its gradient, which libtorch has for CUDA alone. */
function createLstmCell(torch) {
  const sigmoid = (x) => 1 / (1 + Math.exp(-x));
  /** `compute` takes one unit's values of each input and gives those of each result: four for gates, or else one. */
  function mapUnits(inputs, [batchSize, unitCount], counts, compute) {
    const arrays = inputs.map((input) => {
      const values = new Float32Array(input ? tf.util.sizeFromShape(torch.getShape(input)) : batchSize * unitCount);
      if (input) torch.download(input, values, 'float32');
      return values;
    });
    const results = counts.map((count) => new Float32Array(batchSize * count * unitCount));
    for (let cell = 0; cell < batchSize * unitCount; cell++) {
      const getIndices = ({ length }, count = length / batchSize / unitCount) =>
        Array.from(
          { length: count },
          (_, part) => (Math.floor(cell / unitCount) * count + part) * unitCount + (cell % unitCount),
        );
      compute(...arrays.map((values) => getIndices(values).map((valueIndex) => values[valueIndex]))).forEach(
        (values, index) =>
          getIndices(results[index]).forEach((valueIndex, part) => (results[index][valueIndex] = values[part])),
      );
    }
    return results.map((values) =>
      torch.reshape(torch.upload(values, 'float32'), [batchSize, values.length / batchSize]),
    );
  }
  return {
    lstmCell: (inputProjection, stateProjection, previousCell) =>
      mapUnits(
        [inputProjection, stateProjection, previousCell],
        torch.getShape(previousCell),
        [1, 1, 4],
        (a, b, [previous]) => {
          const [i, f, g, o] = [sigmoid, sigmoid, Math.tanh, sigmoid].map((activation, gate) =>
            activation(a[gate] + b[gate]),
          );
          return [[o * Math.tanh(f * previous + i * g)], [f * previous + i * g], [i, f, g, o]];
        },
      ),
    lstmCellBackward: (...inputs) =>
      mapUnits(
        inputs.slice(0, 5),
        torch.getShape(inputs[0]),
        [4, 1],
        ([dh], [gradNextCell], [previous], [c], [i, f, g, o]) => {
          const dc = gradNextCell + dh * o * (1 - Math.tanh(c) ** 2);
          return [
            [dc * g * i * (1 - i), dc * previous * f * (1 - f), dc * i * (1 - g * g), dh * Math.tanh(c) * o * (1 - o)],
            [dc * f],
          ];
        },
      ),
  };
}

/** Registers the fake under the name of `cuda:0` with graphs, so that `useBackend` selects it for that choice. */
export async function useFakeCuda(libraryDirectory, precision) {
  const name = `libtorch-cuda:0-${precision}-graphs`;
  if (tf.findBackendFactory(name)) return tf.setBackend(name);
  const torch = new Torch({ ...bindCInterface(libraryDirectory, { cuda: false }), oneDnnLinear: undefined }, 'cpu');
  Object.assign(torch, { onGpu: true, arena: undefined });
  let calls;
  const allocations = [];
  const empty = torch.empty.bind(torch);
  torch.empty = (shape, type) => {
    const handle = empty(shape, type);
    if (calls && type.includes('float')) allocations.push(torch.retain(handle));
    return handle;
  };
  const inUse = new Set();
  const withCapture =
    (operator) =>
    (...args) => {
      // The fake LSTM cell uploads its results, which must not be captured as calls of their own.
      const outerCalls = calls;
      calls = undefined;
      const results = operator(...args);
      calls = outerCalls;
      calls?.push({ operator, args, results: [results ?? []].flat() });
      if (calls) for (const handle of [args, results].flat(2)) inUse.add(handle);
      return results;
    };
  for (const method of ['assign', 'fill', 'addScaled', 'multiply', 'multiplyBatches'])
    torch[method] = withCapture(torch[method].bind(torch));
  const release = torch.release.bind(torch);
  torch.release = (handle) => inUse.has(handle) || release(handle);
  const { define, ...operators } = defineOperators(torch);
  const withCaptureAll = (table) =>
    Object.fromEntries(Object.entries(table).map(([key, value]) => [key, withCapture(value)]));
  const aten = withCaptureAll(operators);
  aten.define = (...definition) => withCapture(define(...definition));

  const replayCall = ({ operator, args, results }) =>
    [operator(...args) ?? []].flat().forEach((result, index) => {
      if (torch.getAddress(result) !== torch.getAddress(results[index])) torch.assign(results[index], result);
    });
  function beginCapture() {
    const captured = (calls = []);
    return () => {
      calls = undefined;
      // CUDA runs no kernel during a capture, so nothing may depend on these values.
      for (const handle of allocations.splice(0)) torch.fill(handle, NaN);
      return { replay: () => torch.scope(() => captured.forEach(replayCall)) };
    };
  }
  const createPool = () => ({ beginCapture, release() {} });

  const context = {
    torch,
    aten: { ...aten, ...withCaptureAll(createLstmCell(torch)) },
    storage: new TorchStorage(torch, precision, { batchesUploads: true }),
  };
  registerKernels(name, context, {
    core: { ...createMathKernels(context), ...createLayoutKernels(context) },
    fused: { ...createFusedKernels(context), ...createCudaKernels(context, createPool) },
  });
  return tf.setBackend(name);
}
