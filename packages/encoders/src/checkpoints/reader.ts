import { Embedding, toVariable, type LayerNorm, type Linear } from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';
import type { EncoderConfig } from '../core/config.ts';
import type { Checkpoint } from '../core/family.ts';
import { openWeights } from './open.ts';

type Transform = (x: tf.Tensor) => tf.Tensor;

/** Creates weights from a checkpoint's tensors. Names are those of transformers, without the model's prefix. */
export interface CheckpointReader {
  /**
   * Concatenates stored tensors of one `shape` along their first axis, and applies `transform`. `inverse` is applied on
   * export. It defaults to `transform`, which is correct for a transpose.
   */
  readVariable(names: string[], shape: number[], transform?: Transform, inverse?: Transform): tf.Tensor;
  /** Fuses layers that have the same input. PyTorch stores a weight as [outputSize, inputSize]. */
  readLinear(names: string[], inputSize: number, outputSize: number): Linear;
  readNorm(name: string): LayerNorm;
  /** Call it last: the table is not freed if a later read throws. */
  readEmbedding(name: string): Embedding;
  /** Keeps an unused tensor for export, if the checkpoint has it. */
  keepForExport(name: string, shape: number[]): void;
}

/** Removes the model's `prefix`. The first BERT checkpoints call a layer norm's parameters gamma and beta. */
function normalizeName(name: string, prefix: string): string {
  return (name.startsWith(prefix) ? name.slice(prefix.length) : name)
    .replace(/\.gamma$/, '.weight')
    .replace(/\.beta$/, '.bias');
}

/** The values must not be the result of `tf.tidy`, which would search them one by one for tensors. */
function computeValues(compute: () => tf.Tensor): Float32Array {
  const tensor = tf.tidy(compute);
  const values = tensor.dataSync<'float32'>();
  tensor.dispose();
  return values;
}

/** Opens a Hugging Face checkpoint for `assemble`. Throws if a tensor is missing or has an unexpected shape. */
export async function readCheckpoint<Weights>(
  directory: string,
  { config, prefix }: { config: EncoderConfig; prefix: string },
  assemble: (reader: CheckpointReader) => Weights,
): Promise<Checkpoint<Weights>> {
  const file = await openWeights(directory);
  const storedNames = new Map([...file.shapes.keys()].map((name) => [normalizeName(name, prefix), name]));
  const variables: tf.Tensor[] = [];
  const exported: Checkpoint<Weights>['exported'] = new Map();

  function read(name: string, shape: number[]): tf.Tensor {
    const storedName = storedNames.get(name) ?? name;
    const storedShape = file.shapes.get(storedName);
    if (storedShape && String(storedShape) !== String(shape)) {
      throw new Error(
        `Cannot read ${file.path}: ${storedName} has shape [${storedShape}], but config.json implies [${shape}].`,
      );
    }
    return file.read(storedName);
  }

  function registerExport(name: string, shape: number[], getTensor: () => tf.Tensor): void {
    exported.set(name, { shape, values: () => [computeValues(getTensor)] });
  }

  const readVariable: CheckpointReader['readVariable'] = (names, shape, transform = (x) => x, inverse = transform) => {
    const variable = toVariable(() =>
      transform(names.length > 1 ? tf.concat(names.map((name) => read(name, shape))) : read(names[0], shape)),
    );
    names.forEach((name, index) =>
      registerExport(name, shape, () => tf.slice(inverse(variable), index * shape[0], shape)),
    );
    variables.push(variable);
    return variable;
  };

  const reader: CheckpointReader = {
    readVariable,
    readLinear: (names, inputSize, outputSize) => ({
      weight: readVariable(
        names.map((name) => `${name}.weight`),
        [outputSize, inputSize],
        tf.transpose,
      ),
      bias: readVariable(
        names.map((name) => `${name}.bias`),
        [outputSize],
      ),
    }),
    readNorm: (name) => ({
      weight: readVariable([`${name}.weight`], [config.hiddenSize]),
      bias: readVariable([`${name}.bias`], [config.hiddenSize]),
      epsilon: config.layerNormEpsilon,
    }),
    readEmbedding(name) {
      const shape = [config.vocabularySize, config.hiddenSize];
      const embedding = new Embedding(read(name, shape) as tf.Tensor2D);
      registerExport(name, shape, () => embedding.getTable());
      return embedding;
    },
    keepForExport(name, shape) {
      if (!storedNames.has(name)) return;
      const values = computeValues(() => read(name, shape));
      exported.set(name, { shape, values: () => [values] });
    },
  };

  try {
    return { weights: assemble(reader), exported };
  } catch (error) {
    tf.dispose(variables);
    throw error;
  } finally {
    file.close();
  }
}
