import type { FusedKernels } from '@aspectgraph/nn';
import type * as tf from '@tensorflow/tfjs-core';
import { isTraining } from '../kernels/kernel.ts';
import { isNonEmptyFloat32, getMaskValues, getMatrix, toTensor, getValues, type OneDnnContext } from './context.ts';
import { applyBinary, cast, copy, layerNorm, layerNormBackward } from './primitives.ts';

/** Dropout, the residual sum and the layer norm, with the sum and the result in float32. */
export function createAddNormKernel(context: OneDnnContext): FusedKernels['addNorm'] {
  const { storage, programs } = context;
  const type = storage.computeDtype;

  // An elementwise primitive is fast only if its result has the type of its first operand.
  const normalize = programs.define(
    (recorder, [x, residual, weight, bias, mask], epsilon: number, isTrainingPass: boolean) => {
      const dropped = mask ? applyBinary(recorder, 'multiply', [residual, mask], residual.type) : residual;
      const sum = applyBinary(recorder, 'add', [cast(recorder, x, 'float32'), dropped], 'float32');
      const { result, mean, variance } = layerNorm(
        recorder,
        [sum, cast(recorder, weight, 'float32'), cast(recorder, bias, 'float32')],
        epsilon,
      );
      return isTrainingPass ? [result, sum, mean, variance] : [result];
    },
  );

  const differentiate = programs.define(
    (recorder, [gradOutput, source, mean, variance, weight, mask], epsilon: number) => {
      const saved = { source, mean, variance, scale: cast(recorder, weight, 'float32') };
      const [gradSum, gradWeight, gradBias] = layerNormBackward(
        recorder,
        cast(recorder, gradOutput, 'float32'),
        saved,
        epsilon,
      );
      const gradResidual = mask
        ? applyBinary(recorder, 'multiply', [mask, gradSum], mask.type)
        : copy(recorder, gradSum, type);
      return [gradSum, gradResidual, gradWeight, gradBias];
    },
  );

  return {
    takes: (inputs) =>
      isNonEmptyFloat32(inputs) && inputs.slice(2).every(({ shape }) => shape.join() === `${inputs[0].shape.at(-1)}`),
    forward([x, residual, weight, bias], { epsilon, mask }) {
      const rows = getMatrix(context, x);
      const [value, ...activations] = normalize(
        [
          rows,
          getMatrix(context, residual),
          getValues(context, weight),
          getValues(context, bias),
          mask && getMaskValues(context, mask, rows.shape),
        ],
        epsilon,
        isTraining(),
      );
      const saved = [...activations.map((element) => toTensor(context, element)), weight, ...(mask ? [mask.pool] : [])];
      return { value: toTensor(context, value, x.shape), saved };
    },
    backward(gradient, saved, { epsilon, mask }) {
      const rows = getMatrix(context, gradient);
      const inputs = saved.slice(0, 4).map((tensor) => getValues(context, tensor));
      const masks = mask && getMaskValues(context, { ...mask, pool: saved[4] as tf.Tensor1D }, rows.shape);
      return differentiate([rows, ...inputs, masks], epsilon).map((result, index) =>
        toTensor(context, result, index < 2 ? gradient.shape : undefined),
      );
    },
  };
}
