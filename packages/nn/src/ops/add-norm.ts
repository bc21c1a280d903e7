import * as tf from '@tensorflow/tfjs-core';
import { runWithMask, type BoundDropout } from './dropout.ts';
import { layerNorm, type LayerNorm } from './layer-norm.ts';
import { addResidual } from './unsaved.ts';

/** The end of a transformer's sublayer (Vaswani et al., 2017, §5.4): LayerNorm(x + dropout(residual)). */
export function addNorm<T extends tf.Tensor>(x: T, residual: T, norm: LayerNorm, dropout?: BoundDropout): T {
  if (!tf.util.arraysEqual(x.shape, residual.shape)) tf.util.assertShapesMatch(x.shape, residual.shape, 'addNorm: ');
  const inputs = [x, residual, norm.weight, norm.bias];
  return runWithMask('addNorm', inputs, { epsilon: norm.epsilon }, { dropout, size: x.size }, (drop) =>
    layerNorm(addResidual(x, drop(residual) as T), norm),
  );
}
