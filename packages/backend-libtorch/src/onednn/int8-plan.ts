import type { FeedForward, Linear, Lstm } from '@aspectgraph/nn';
import { gatherRows } from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';

// Computes the parameters of 8-bit quantization. A transformer has a few outlier features that are tens of times larger
// than the rest, so a per-tensor scale would leave the rest only a few levels. Call these inside `tf.tidy`.

/** Headroom for inputs outside the calibration range. Larger inputs are clipped. */
const INPUT_MARGIN = 1.25;
/** A feature's minimum range, as a fraction of the mean range. One that is inactive in calibration may not be later. */
const MIN_RANGE_FRACTION = 0.25;
const NEURON_MARGIN = 1.5;
/** After fine-tuning, some neurons in the last layers are inactive in calibration and large on other texts. */
const MIN_CLIP_VALUE = 6;
/** The fraction of a block's neurons that are treated as outliers when its scale is selected. */
const OUTLIER_FRACTION = 0.01;
/** oneDNN is fastest on widths that are multiples of this. */
const WIDTH_STEP = 64;
/** Far above any trained encoder's activations. It bounds the number of copies of a neuron. */
const MAX_ACTIVATION = 10_000;
const GELU_MINIMUM = -0.17;
const EPSILON = 1e-12;

/** A uint8 value q represents (q − zeroPoint) · scale. */
export interface AffineQuantization {
  scale: number;
  zeroPoint: number;
}

/** A weight as integers in [−127, 127], [outputs, inputs], with a scale and a bias per output. */
export interface QuantizedLayer {
  quantizedWeights: tf.Tensor;
  scales: tf.Tensor;
  bias: tf.Tensor;
  input: AffineQuantization;
}

/** Per feature, x is quantized to round(x · multiplier + offset). */
interface InputQuantization {
  multiplier: tf.Tensor;
  offset: tf.Tensor;
}

/** One linear layer, or the two of a feed-forward block. */
export interface QuantizedLayers extends InputQuantization {
  layers: [QuantizedLayer, QuantizedLayer?];
}

/** An LSTM for quantized input. Its weights are float32, and oneDNN quantizes them with `weightScale`. */
export interface QuantizedLstm extends InputQuantization {
  weights: Lstm;
  weightScale: number;
}

const INPUT_QUANTIZATION: AffineQuantization = { scale: 1, zeroPoint: 128 };
/** An LSTM's states are within ±1. */
export const STATE_QUANTIZATION: AffineQuantization = { scale: 1 / 127, zeroPoint: INPUT_QUANTIZATION.zeroPoint };

function quantizeWeight({ weight, bias }: Linear, input: AffineQuantization): QuantizedLayer {
  const scales = tf.div(tf.maximum(tf.max(tf.abs(weight), 0), EPSILON), 127);
  return { quantizedWeights: tf.transpose(tf.round(tf.div(weight, scales))), scales, bias, input };
}

/**
 * Calibrates on the rows of `sample`. Each feature is centered, and its magnitude is split evenly between the input and
 * the weight (SmoothQuant; Xiao et al., 2023).
 */
function calibrateInput(sample: tf.Tensor): InputQuantization & { center: tf.Tensor; scale: tf.Tensor } {
  const [low, high] = [tf.min(sample, 0), tf.max(sample, 0)];
  const center = tf.div(tf.add(low, high), 2);
  const range = tf.sub(high, center);
  const root = tf.sqrt(tf.maximum(range, tf.add(tf.mul(tf.mean(range), MIN_RANGE_FRACTION), EPSILON)));
  const scale = tf.mul(root, tf.mul(tf.max(root), INPUT_MARGIN / 127));
  return {
    center,
    scale,
    multiplier: tf.div(1, scale),
    offset: tf.sub(INPUT_QUANTIZATION.zeroPoint, tf.div(center, scale)),
  };
}

/** Quantizes a layer, calibrated on the rows of `sample`. The bias is corrected so that it is exact at their mean. */
export function quantizeLinear(sample: tf.Tensor, { weight, bias }: Linear): QuantizedLayers {
  const { center, scale, ...quantization } = calibrateInput(sample);
  const { quantizedWeights, scales } = quantizeWeight(
    { weight: tf.mul(weight, tf.expandDims(scale, 1)), bias },
    INPUT_QUANTIZATION,
  );

  const mean = tf.mean(sample, 0);
  const exact = tf.add(tf.dot(mean, weight), bias);
  const approximate = tf.mul(tf.dot(quantizedWeights, tf.div(tf.sub(mean, center), scale)), scales);
  return {
    ...quantization,
    layers: [{ quantizedWeights, scales, bias: tf.sub(exact, approximate), input: INPUT_QUANTIZATION }],
  };
}

/** Quantizes an LSTM, calibrated on the rows of `sample`. Inputs are scaled to the range of the hidden states. */
export function quantizeLstm(sample: tf.Tensor, { inputWeight, stateWeight, bias }: Lstm): QuantizedLstm {
  const { center, scale, ...quantization } = calibrateInput(sample);
  const scaled = tf.mul(inputWeight, tf.div(scale, STATE_QUANTIZATION.scale));
  const maxMagnitude = Math.max(
    EPSILON,
    ...[scaled, stateWeight].map((matrix) => tf.max(tf.abs(matrix)).dataSync()[0]),
  );
  return {
    ...quantization,
    weights: { inputWeight: scaled, stateWeight, bias: tf.add(bias, tf.sum(tf.mul(inputWeight, center), 1)) },
    // oneDNN compiles it into the kernels. As a power of two, it is often the same for several LSTMs.
    weightScale: 2 ** Math.ceil(Math.log2(maxMagnitude / 127)),
  };
}

/**
 * Quantizes a feed-forward block whose neurons have `activations` on `sample`, so that they stay uint8 between the two
 * matmuls. Activations are clipped at a value c that covers all but the outlier neurons. Each outlier is duplicated
 * with shifts of c, since GELU(x) ≈ min(GELU(x), c) + min(GELU(x − c), c) + ….
 */
export function quantizeFeedForward(
  sample: tf.Tensor,
  activations: tf.Tensor,
  { intermediate, output }: FeedForward,
): QuantizedLayers {
  const peaks = [...tf.max(activations, 0).dataSync()];
  if (!peaks.every((peak) => peak < MAX_ACTIVATION)) {
    throw new Error('The encoder cannot run in int8: its activations are out of range. Use another precision.');
  }
  const inlierPeak = peaks.toSorted((a, b) => b - a)[Math.floor(OUTLIER_FRACTION * peaks.length)];
  const clipValue = Math.max(NEURON_MARGIN * inlierPeak, MIN_CLIP_VALUE);
  const zeroPoint = Math.ceil((255 * -GELU_MINIMUM) / (clipValue - GELU_MINIMUM));

  const neurons = [...peaks.keys()];
  const shifts = peaks.map(() => 0);
  const coveredRanges = peaks.map(() => clipValue);
  for (;;) {
    const overflowRatios = peaks.map((peak, neuron) => (INPUT_MARGIN * peak) / coveredRanges[neuron]);
    const worstNeuron = overflowRatios.indexOf(Math.max(...overflowRatios));
    if (overflowRatios[worstNeuron] <= 1 && neurons.length % WIDTH_STEP === 0) break;
    neurons.push(worstNeuron);
    shifts.push(coveredRanges[worstNeuron]);
    coveredRanges[worstNeuron] += clipValue;
  }

  const {
    layers: [first],
    ...quantization
  } = quantizeLinear(sample, intermediate);
  const gatherNeurons = (values: tf.Tensor): tf.Tensor =>
    tf.reshape(gatherRows(tf.expandDims(values, 1), neurons), [-1]);
  const widened = {
    ...first,
    quantizedWeights: gatherRows(first.quantizedWeights, neurons),
    scales: gatherNeurons(first.scales),
    bias: tf.sub(gatherNeurons(first.bias), shifts),
  };
  const hidden = { scale: clipValue / (255 - zeroPoint), zeroPoint };
  const outputLayer = quantizeWeight({ weight: gatherRows(output.weight, neurons), bias: output.bias }, hidden);
  // Most activations are slightly negative, so their rounding errors do not cancel. The bias corrects their mean.
  const meanQuantized = tf.pad(tf.mean(tf.round(tf.div(activations, hidden.scale)), 0), [
    [0, neurons.length - peaks.length],
  ]);
  const approximate = tf.mul(
    tf.dot(outputLayer.quantizedWeights, tf.mul(meanQuantized, hidden.scale)),
    outputLayer.scales,
  );
  const exact = tf.add(tf.dot(tf.mean(activations, 0), output.weight), output.bias);
  return { ...quantization, layers: [widened, { ...outputLayer, bias: tf.sub(exact, approximate) }] };
}
