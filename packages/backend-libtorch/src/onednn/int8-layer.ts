import * as tf from '@tensorflow/tfjs-core';
import { Memory } from '../memory/memory.ts';
import { getMatrix, toTensorLike, toTensor, getValues, alignRows, type OneDnnContext } from './context.ts';
import { STATE_QUANTIZATION, type QuantizedLayer, type QuantizedLayers, type QuantizedLstm } from './int8-plan.ts';
import { packLstm, predictLstm } from './lstm-prediction.ts';
import { reshape, type Operand } from './operand.ts';
import { viewPacked, packTranspose } from './packing.ts';
import { applyBinary, cast, matMul } from './primitives.ts';
import type { Values } from './programs.ts';
import type { PostOperation, Recorder } from './recorder.ts';

/** A layer, a feed-forward block or one direction of an LSTM, in int8. */
export interface Int8Layers {
  run(x: tf.Tensor): tf.Tensor;
  release(): void;
}

/** Returns a function that packs quantized layers for oneDNN. Call that function inside `tf.tidy`. */
export function createInt8Packer(context: OneDnnContext): (parameters: QuantizedLayers) => Int8Layers {
  const { storage, programs } = context;
  const pack = programs.define((recorder, [quantizedWeights]) => [packTranspose(recorder, quantizedWeights, 'int8')]);

  // All quantization parameters are inputs. Compile-time constants would require separate kernels for each layer.
  const multiply = programs.define((recorder, [x, multiplier, offset, ...layers]) => {
    const bytes = quantizeInput(recorder, x, multiplier, offset);
    const [first, [inverseScale, zeroPoint, ...second]] = [layers.slice(0, 3), layers.slice(3)];
    if (!inverseScale) return [multiplyQuantized(recorder, bytes, first, storage.computeDtype)];
    const toBytes: PostOperation[] = [
      'gelu',
      { algorithm: 'multiply', operand: inverseScale },
      { algorithm: 'add', operand: zeroPoint },
    ];
    return [
      multiplyQuantized(
        recorder,
        multiplyQuantized(recorder, bytes, first, 'uint8', toBytes),
        second,
        storage.computeDtype,
      ),
    ];
  });

  /** The matmul uses the raw uint8 input, so its scale and zero point are folded into the layer's scales and bias. */
  function createConstants({ quantizedWeights, scales, bias, input }: QuantizedLayer): Values[] {
    const outputScales = tf.mul(scales, input.scale);
    const zeroPointOffsets = tf.mul(tf.mul(tf.sum(quantizedWeights, 1), outputScales), input.zeroPoint);
    return [
      pack([getValues(context, quantizedWeights)])[0],
      copyToFloat32(context, outputScales, outputScales.shape),
      copyToFloat32(context, tf.sub(bias, zeroPointOffsets)),
    ];
  }

  return ({ multiplier, offset, layers: [first, second] }) => {
    const operands = [copyToFloat32(context, multiplier), copyToFloat32(context, offset), ...createConstants(first)];
    if (second) {
      const outputParameters = [1 / second.input.scale, second.input.zeroPoint];
      operands.push(
        ...outputParameters.map((number) => copyToFloat32(context, tf.scalar(number))),
        ...createConstants(second),
      );
    }
    return {
      run: (x) => toTensorLike(context, multiply([getMatrix(context, alignRows(context, x)), ...operands])[0], x),
      release: () => operands.forEach(({ memory }) => memory.release()),
    };
  };
}

/** `createInt8Packer` for LSTMs. */
export function createInt8LstmPacker(context: OneDnnContext): (parameters: QuantizedLstm) => Int8Layers {
  const { storage, programs } = context;
  const pack = programs.define((recorder, matrices, weightScale: number) => {
    const inputs = {
      type: 'uint8',
      width: matrices[0].shape[1],
      quantization: { data: STATE_QUANTIZATION, weightScale },
    } as const;
    return matrices.map((matrix, index) => packLstm(recorder, matrix, index, inputs));
  });
  const predict = programs.define((recorder, [x, multiplier, offset, ...weights], weightScale: number) => {
    const [stepCount, batchSize, width] = x.shape;
    const bytes = reshape(
      quantizeInput(recorder, reshape(x, [stepCount * batchSize, width]), multiplier, offset),
      x.shape,
    );
    return [
      cast(
        recorder,
        predictLstm(recorder, bytes, weights, { data: STATE_QUANTIZATION, weightScale }),
        storage.computeDtype,
      ),
    ];
  });

  return ({ multiplier, offset, weights: { inputWeight, stateWeight, bias }, weightScale }) => {
    const weights = [inputWeight, stateWeight, bias].map((x) => copyToFloat32(context, x, x.shape));
    const operands = [
      copyToFloat32(context, multiplier),
      copyToFloat32(context, offset),
      ...weights,
      ...pack(weights.slice(0, 2), weightScale),
    ];
    return {
      run: (x) => toTensor(context, predict([getValues(context, x), ...operands], weightScale)[0]),
      release: () => operands.forEach(({ memory }) => memory.release()),
    };
  };
}

/** Returns a float32 copy that outlives `x`, by default as one row. */
function copyToFloat32({ storage, torch }: OneDnnContext, x: tf.Tensor, shape: number[] = [1, x.size]): Values {
  return { memory: torch.scope(() => Memory.retain(torch, torch.copy(storage.getInput(x), 'float32'))), shape };
}

function quantizeInput(recorder: Recorder, rows: Operand, multiplier: Operand, offset: Operand): Operand {
  return applyBinary(recorder, 'multiply', [rows, multiplier], 'uint8', [{ algorithm: 'add', operand: offset }]);
}

function multiplyQuantized(
  recorder: Recorder,
  bytes: Operand,
  [weight, weightScales, bias]: Operand[],
  type: Operand['type'],
  postOps?: PostOperation[],
): Operand {
  return matMul(recorder, bytes, viewPacked(recorder, weight), type, { weightScales, bias, postOps });
}
