import { fullPrecision, gelu, linear, type FeedForward, type Linear, type Lstm, type Quantizer } from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';
import { isTraining } from '../kernels/kernel.ts';
import { isNonEmptyFloat32, type OneDnnContext } from './context.ts';
import { createInt8LstmPacker, createInt8Packer, type Int8Layers } from './int8-layer.ts';
import {
  quantizeFeedForward,
  quantizeLinear,
  quantizeLstm,
  type QuantizedLayers,
  type QuantizedLstm,
} from './int8-plan.ts';

type Layers = Linear | FeedForward | Lstm;
type Observations = Map<tf.Tensor, { layers: Layers; inputs: tf.Tensor[] }>;

/** The first tensor is the layers' cache key. Assigning to it discards their quantization. */
function listTensors(layers: Layers): tf.Tensor[] {
  if ('intermediate' in layers) return [layers.intermediate, layers.output].flatMap(listTensors);
  return 'weight' in layers ? [layers.weight, layers.bias] : [layers.inputWeight, layers.stateWeight, layers.bias];
}

/** A narrower layer, such as a classifier, would lose precision and gain no speed. */
const MIN_OUTPUTS = 32;

function shouldQuantize(layers: Layers): boolean {
  // A tensor that is not a variable may be disposed before calibration ends.
  const areVariables = listTensors(layers).every((part) => part instanceof tf.Variable);
  return areVariables && !('weight' in layers && layers.bias.size < MIN_OUTPUTS);
}

const getAttachmentName = (layers: Layers): string => ('intermediate' in layers ? 'int8 block' : 'int8 layer');

/** Records the layers that a calibration sample runs and their inputs, and then runs those layers in int8. */
export class Int8Quantizer implements Quantizer {
  readonly #context: OneDnnContext;
  readonly #pack: (parameters: QuantizedLayers) => Int8Layers;
  readonly #packLstm: (parameters: QuantizedLstm) => Int8Layers;
  /** Present during calibration. */
  #observations: Observations | undefined;

  constructor(context: OneDnnContext) {
    this.#context = context;
    this.#pack = createInt8Packer(context);
    this.#packLstm = createInt8LstmPacker(context);
  }

  calibrate(sample: () => void): void {
    const observations: Observations = (this.#observations = new Map());
    try {
      sample();
      this.#observations = undefined;
      for (const { layers, inputs } of observations.values()) {
        tf.tidy(() => this.#quantize(layers, fullPrecision(tf.concat(inputs))));
      }
    } finally {
      this.#observations = undefined;
      for (const { inputs } of observations.values()) tf.dispose(inputs);
    }
  }

  feedForward(x: tf.Tensor, layers: FeedForward, referenceImplementation: () => tf.Tensor): tf.Tensor | undefined {
    const result = this.run(x, layers);
    const observations = this.#observations;
    if (result || !observations) return result;
    // The block is quantized as a unit, so its two layers must not be observed separately.
    this.#observations = undefined;
    const value = referenceImplementation();
    this.#observations = observations;
    return value;
  }

  /** The layers' result, or undefined if they are not quantized. */
  run(x: tf.Tensor, layers: Layers): tf.Tensor | undefined {
    const [key] = listTensors(layers);
    const quantized = this.#context.storage.getAttachment<Int8Layers>(key, getAttachmentName(layers));
    if (quantized && isNonEmptyFloat32([x])) {
      if (isTraining()) throw new Error('A layer in int8 cannot be trained.');
      return tf.tidy(() => quantized.run(x));
    }
    if (this.#observations && shouldQuantize(layers)) {
      const entry = this.#observations.get(key) ?? { layers, inputs: [] };
      entry.inputs.push(tf.keep(tf.reshape(x, [-1, x.shape[x.rank - 1]])));
      this.#observations.set(key, entry);
    }
    return undefined;
  }

  #quantize(layers: Layers, sample: tf.Tensor): void {
    const { storage } = this.#context;
    const quantized = this.#packLayers(layers, sample);
    for (const part of listTensors(layers)) storage.detach(part);
    storage.attach(listTensors(layers)[0], getAttachmentName(layers), quantized);
  }

  #packLayers(layers: Layers, sample: tf.Tensor): Int8Layers {
    if ('inputWeight' in layers) return this.#packLstm(quantizeLstm(sample, layers));
    if ('weight' in layers) return this.#pack(quantizeLinear(sample, layers));
    return this.#pack(quantizeFeedForward(sample, fullPrecision(gelu(linear(sample, layers.intermediate))), layers));
  }
}
