import * as tf from '@tensorflow/tfjs-core';
import { openSafetensors } from './safetensors.ts';
import { writeSafetensors, type StoredTensor } from './write-safetensors.ts';

/** The tensors inside nested arrays and objects, each under its path, such as `layers.0.gate.bias`. */
export function listNamedTensors(weights: object, prefix = ''): [name: string, tensor: tf.Tensor][] {
  return Object.entries(weights).flatMap(([key, value]): [string, tf.Tensor][] => {
    if (value instanceof tf.Tensor) return [[prefix + key, value]];
    return typeof value === 'object' && value !== null ? listNamedTensors(value, `${prefix}${key}.`) : [];
  });
}

/** Writes nested weights to a safetensors file, each under its path. */
export function saveWeights(path: string, weights: object, dtype?: 'F32' | 'F16'): Promise<void> {
  const stored = listNamedTensors(weights).map(([name, tensor]): [string, StoredTensor] => [
    name,
    { shape: tensor.shape, values: () => [tensor.dataSync<'float32'>()] },
  ]);
  return writeSafetensors(path, new Map(stored), dtype);
}

/** Assigns the values that `saveWeights` wrote to nested variables. Throws on a missing tensor or a shape mismatch. */
export function restoreWeights(path: string, weights: object): void {
  const file = openSafetensors(path);
  try {
    for (const [name, variable] of listNamedTensors(weights)) {
      const shape = file.shapes.get(name);
      if (shape && String(shape) !== String(variable.shape)) {
        throw new Error(`Cannot read ${path}: ${name} has shape [${shape}], and the model needs [${variable.shape}].`);
      }
      tf.tidy(() => (variable as tf.Variable).assign(file.read(name)));
    }
  } finally {
    file.close();
  }
}
