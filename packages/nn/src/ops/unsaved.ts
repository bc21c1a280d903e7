import * as tf from '@tensorflow/tfjs-core';
import { shareData, withGradient } from '../core/custom-gradient.ts';

// TensorFlow.js's add, mul and reshape keep their inputs for the backward pass, often only to read their shapes.
// In a transformer that is a third of the activations' memory. These keep nothing.

/**
 * Returns a tensor that shares the data of `x` and is disposed separately. Unlike `tf.clone`, it never moves the data.
 */
export function createAlias<T extends tf.Tensor>(x: T): T {
  return withGradient(
    [x],
    () => ({ value: shareData(x) }),
    (gradient) => [shareData(gradient)],
  );
}

/** x + y, for tensors of one shape. */
export function addResidual<T extends tf.Tensor>(x: T, y: T): T {
  if (!tf.util.arraysEqual(x.shape, y.shape)) tf.util.assertShapesMatch(x.shape, y.shape, 'addResidual: ');
  return withGradient(
    [x, y],
    () => ({ value: tf.add<T>(x, y) }),
    (gradient) => [shareData(gradient), shareData(gradient)],
  );
}

/** Reshapes `x` to `splitShape`, permutes its axes by `order`, and reshapes the result to `outputShape`. */
export function rearrange(x: tf.Tensor, splitShape: number[], order: number[], outputShape: number[]): tf.Tensor {
  const inverseOrder = order.map((_, axis) => order.indexOf(axis));
  const permutedShape = order.map((axis) => splitShape[axis]);
  return withGradient(
    [x],
    () => ({ value: tf.reshape(tf.transpose(tf.reshape(x, splitShape), order), outputShape) }),
    (gradient) => [tf.tidy(() => tf.reshape(tf.transpose(tf.reshape(gradient, permutedShape), inverseOrder), x.shape))],
  );
}

/** `tf.sum` over one axis. Its gradient is a broadcast, where TensorFlow.js's multiplies by ones made on the host. */
export function sumAxis<Result extends tf.Tensor>(x: tf.Tensor, axis: number, keepDims = false): Result {
  const { shape } = x;
  const repeats = shape.map(() => 1).with(axis, shape.at(axis) as number);
  return withGradient(
    [x],
    () => ({ value: tf.sum<Result>(x, axis, keepDims) }),
    (gradient) => [tf.tidy(() => tf.tile(tf.reshape(gradient, shape.with(axis, 1)), repeats))],
  );
}
