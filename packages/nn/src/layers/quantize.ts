import * as tf from '@tensorflow/tfjs-core';
import { getNativeKernels } from '../core/fused.ts';

/**
 * On a backend that predicts in int8, quantizes each `linear`, `feedForward` and `lstm` that `sample` runs, for inputs
 * in the ranges that they see there. Their ranges are then fixed, so no input's result depends on the rest of its
 * batch. On any other backend, `sample` is not called.
 */
export function quantize(sample: () => tf.TensorContainer): void {
  getNativeKernels().quantizer?.calibrate(() => tf.dispose(tf.tidy(sample)));
}
