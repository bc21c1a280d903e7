import * as tf from '@tensorflow/tfjs-core';
import { getNativeKernels, runFused } from '../core/fused.ts';
import { gelu } from '../ops/gelu.ts';
import { linear, type Linear } from './linear.ts';

export interface FeedForward {
  intermediate: Linear;
  output: Linear;
}

/** A transformer's feed-forward block: GELU(x W₁ + b₁) W₂ + b₂ over the last axis. */
export function feedForward<T extends tf.Tensor>(x: T, layers: FeedForward): T {
  const referenceImplementation = (): T => tf.tidy(() => linear(geluLinear(x, layers.intermediate), layers.output));
  return (
    (getNativeKernels().quantizer?.feedForward(x, layers, referenceImplementation) as T | undefined) ??
    referenceImplementation()
  );
}

function geluLinear<T extends tf.Tensor>(x: T, layer: Linear): T {
  return runFused('geluLinear', [x, layer.weight, layer.bias], undefined, () => gelu(linear(x, layer)));
}
