import type { ScalarType } from '../ffi/c-interface.ts';
import { createOperand, type Operand } from './operand.ts';
import { ALGORITHM, PASS, type LstmQuantization, type PostOperation, type Recorder } from './recorder.ts';

// Each function records one oneDNN primitive. `target` is the destination operand, or the type of a new one.

type Target = Operand | ScalarType;

const SCALE_AND_SHIFT = 2 | 4;

const resolveTarget = (target: Target, shape: readonly number[]): Operand =>
  typeof target === 'string' ? createOperand(shape, target) : target;

/** Copies `source` to another layout or type. */
export function copy(
  recorder: Recorder,
  source: Operand,
  target: Target = source.type,
  quantization?: LstmQuantization,
): Operand {
  const result = resolveTarget(target, source.shape);
  const { engine } = recorder.dnnl;
  recorder.run(
    recorder.createPrimitiveDesc('reorder', [source, engine, result, engine], {
      quantization,
    }),
    { source, result },
  );
  return result;
}

/** The array itself if it has that type, else a copy. */
export function cast(recorder: Recorder, x: Operand, type: ScalarType): Operand {
  return x.type === type ? x : copy(recorder, x, type);
}

interface MatMulOptions {
  /** One row. */
  bias?: Operand;
  /** The scale of each column of quantized weights. */
  weightScales?: Operand;
  postOps?: PostOperation[];
}

export function matMul(
  recorder: Recorder,
  source: Operand,
  weights: Operand,
  target: Target,
  { bias, weightScales, postOps }: MatMulOptions = {},
): Operand {
  const result = resolveTarget(target, [...source.shape.slice(0, -1), ...weights.shape.slice(-1)]);
  const primitiveDesc = recorder.createPrimitiveDesc('matmul', [recorder.dnnl.engine, source, weights, bias, result], {
    postOps,
    weightScales,
  });
  recorder.run(primitiveDesc, { source, weights, bias, weightScales, result }, postOps);
  return result;
}

export function applyBinary(
  recorder: Recorder,
  algorithm: 'add' | 'multiply',
  [source, second]: Operand[],
  target: Target,
  postOps?: PostOperation[],
): Operand {
  const result = resolveTarget(target, source.shape);
  const primitiveDesc = recorder.createPrimitiveDesc(
    'binary',
    [recorder.dnnl.engine, ALGORITHM[algorithm], source, second, result],
    { postOps },
  );
  recorder.run(primitiveDesc, { source, second, result }, postOps);
  return result;
}

function createGeluDesc(recorder: Recorder, x: Operand): number {
  return recorder.createPrimitiveDesc('eltwise_forward', [
    recorder.dnnl.engine,
    PASS.training,
    ALGORITHM.gelu,
    x,
    x,
    0,
    0,
  ]);
}

export function gelu(recorder: Recorder, source: Operand): Operand {
  const result = createOperand(source.shape, source.type);
  recorder.run(createGeluDesc(recorder, source), { source, result });
  return result;
}

/** Overwrites the result's gradient with the source's. */
export function geluBackward(recorder: Recorder, gradient: Operand, source: Operand): Operand {
  const primitiveDesc = recorder.createPrimitiveDesc('eltwise_backward', [
    recorder.dnnl.engine,
    ALGORITHM.gelu,
    gradient,
    gradient,
    source,
    0,
    0,
    createGeluDesc(recorder, source),
  ]);
  recorder.run(primitiveDesc, { source, resultGradient: gradient, sourceGradient: gradient });
  return gradient;
}

function createSoftmaxDesc(recorder: Recorder, source: Operand, result: Operand, axis: number): number {
  return recorder.createPrimitiveDesc('softmax_forward', [
    recorder.dnnl.engine,
    PASS.training,
    ALGORITHM.softmax,
    source,
    result,
    axis,
  ]);
}

export function softmax(recorder: Recorder, source: Operand, axis: number, target: Target): Operand {
  const result = resolveTarget(target, source.shape);
  recorder.run(createSoftmaxDesc(recorder, source, result, axis), { source, result });
  return result;
}

/** Over the last axis. */
export function softmaxBackward(recorder: Recorder, resultGradient: Operand, result: Operand): Operand {
  const sourceGradient = createOperand(result.shape, result.type);
  const axis = result.shape.length - 1;
  const primitiveDesc = recorder.createPrimitiveDesc('softmax_backward', [
    recorder.dnnl.engine,
    ALGORITHM.softmax,
    sourceGradient,
    resultGradient,
    result,
    axis,
    createSoftmaxDesc(recorder, result, result, axis),
  ]);
  recorder.run(primitiveDesc, { result, resultGradient, sourceGradient });
  return sourceGradient;
}

/** A matrix whose rows are normalized, with what its two passes share. */
type Normalized = Record<'source' | 'scale' | 'mean' | 'variance', Operand>;

function createLayerNormDesc(recorder: Recorder, { source, mean }: Normalized, epsilon: number): number {
  return recorder.createPrimitiveDesc('layer_normalization_forward', [
    recorder.dnnl.engine,
    PASS.training,
    source,
    source,
    mean,
    epsilon,
    SCALE_AND_SHIFT,
  ]);
}

export function layerNorm(
  recorder: Recorder,
  [source, scale, shift]: Operand[],
  epsilon: number,
): Normalized & { result: Operand } {
  const [mean, variance] = [0, 1].map(() => createOperand([source.shape[0]], 'float32'));
  const namedOperands = { source, scale, shift, mean, variance, result: createOperand(source.shape, source.type) };
  recorder.run(createLayerNormDesc(recorder, namedOperands, epsilon), namedOperands);
  return namedOperands;
}

/** The gradients of the source, the scale and the shift. */
export function layerNormBackward(
  recorder: Recorder,
  resultGradient: Operand,
  saved: Normalized,
  epsilon: number,
): Operand[] {
  const { source, scale, mean } = saved;
  const [sourceGradient, scaleGradient, shiftGradient] = [source, scale, scale].map((x) =>
    createOperand(x.shape, x.type),
  );
  const primitiveDesc = recorder.createPrimitiveDesc('layer_normalization_backward', [
    recorder.dnnl.engine,
    PASS.backward,
    sourceGradient,
    resultGradient,
    source,
    mean,
    epsilon,
    SCALE_AND_SHIFT,
    createLayerNormDesc(recorder, saved, epsilon),
  ]);
  recorder.run(primitiveDesc, { ...saved, resultGradient, sourceGradient, scaleGradient, shiftGradient });
  return [sourceGradient, scaleGradient, shiftGradient];
}
