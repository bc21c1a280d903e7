import * as tf from '@tensorflow/tfjs-core';
import type { Handle } from '../ffi/c-interface.ts';
import type { Inputs, Kernel, KernelContext } from './kernel.ts';
import { computeSoftmax } from './softmax-kernel.ts';

// Maps TensorFlow.js kernel names to the equivalent libtorch operators.
// prettier-ignore
const UNARY = {
  Abs: 'abs', Erf: 'erf', Exp: 'exp', Floor: 'floor', Log: 'log', Log1p: 'log1p', LogicalNot: 'logical_not',
  Neg: 'neg', Relu: 'relu', Round: 'round', Rsqrt: 'rsqrt', Sigmoid: 'sigmoid', Sqrt: 'sqrt', Square: 'square', Tanh: 'tanh',
};
// prettier-ignore
const BINARY = {
  Maximum: 'maximum', Minimum: 'minimum', Pow: 'pow.Tensor_Tensor', RealDiv: 'div.Tensor',
};
// prettier-ignore
const PREDICATES = {
  Equal: 'eq.Tensor', NotEqual: 'ne.Tensor', Greater: 'gt.Tensor', GreaterEqual: 'ge.Tensor', Less: 'lt.Tensor',
  LessEqual: 'le.Tensor', LogicalAnd: 'logical_and', LogicalOr: 'logical_or',
};

function createKernels(table: Record<string, string>, create: (operator: string) => Kernel): Record<string, Kernel> {
  return Object.fromEntries(Object.entries(table).map(([name, operator]) => [name, create(operator)]));
}

/** Returns the elementwise, reduction and matmul kernels. */
export function createMathKernels(context: KernelContext): Record<string, Kernel> {
  const { storage, torch, aten } = context;
  const createScalar = (value: number, like: Handle): Handle => torch.full([], value, torch.getType(like));

  function createUnaryKernel(name: string): Kernel {
    const operator = aten.define(name, ['tensor']);
    return ({ x }) => storage.createOutput(operator(storage.getInput(x)), x.dtype, x.shape);
  }

  function createBinaryKernel(name: string, dtype?: tf.DataType): Kernel {
    const operator = aten.define(name, ['tensor', 'tensor']);
    return ({ a, b }) => storage.createOutput(operator(storage.getInput(a), storage.getInput(b)), dtype ?? a.dtype);
  }

  function multiply({ a, b }: Inputs): tf.Tensor {
    const shape = tf.backend_util.assertAndGetBroadcastShape(a.shape, b.shape);
    // As in libtorch, a scalar does not widen the other factor's type.
    const type = storage.getCommonType([a, b].filter(({ rank }) => rank > 0 || shape.length === 0));
    // libtorch would convert a factor too, but outside the arena.
    const [left, right] = [a, b].map((x) => (x.rank > 0 ? torch.cast(storage.getInput(x), type) : storage.getInput(x)));
    return storage.createOutput(aten.mulInto(left, right, torch.empty(shape, type)), a.dtype, shape);
  }

  function createAddKernel(scale: number): Kernel {
    return ({ a, b }) => {
      if (a.dtype === 'float32')
        return storage.createOutput(torch.addScaled(storage.getInput(a), storage.getInput(b), scale));
      // float64 holds every sum of two int32 values exactly.
      const [left, right] = [a, b].map((tensor) => torch.cast(storage.getInput(tensor), 'float64'));
      return storage.createOutput(torch.cast(torch.addScaled(left, right, scale), 'int32'), 'int32');
    };
  }

  function createReductionKernel(
    reduce: (x: Handle, axes: number[], keepDims: boolean) => Handle,
    dtype?: tf.DataType,
  ): Kernel {
    return ({ x }, { axis, keepDims }: { axis: number | number[]; keepDims?: boolean }) => {
      const axes = tf.util.parseAxisParam(axis, x.shape);
      // libtorch treats an empty list of axes as all axes.
      if (axes.length === 0) return tf.cast(x, dtype ?? x.dtype);
      return storage.createOutput(reduce(storage.getInput(x), axes, keepDims ?? false), dtype ?? x.dtype);
    };
  }

  function matMul({ a, b }: Inputs, { transposeA, transposeB }: tf.BatchMatMulAttrs): tf.Tensor {
    const operands = [storage.getInput(a), storage.getInput(b)];
    const type = operands.some((operand) => torch.getType(operand) === 'bfloat16') ? 'bfloat16' : 'float32';
    const [left, right] = operands.map((operand) => torch.cast(operand, type));
    const transposeIf = (matrix: Handle, shouldTranspose: boolean): Handle =>
      shouldTranspose ? aten.transpose(matrix, -1, -2) : matrix;
    const batchShape = tf.backend_util.assertAndGetBroadcastShape(a.shape.slice(0, -2), b.shape.slice(0, -2));
    const shape = [...batchShape, a.shape[a.rank - (transposeA ? 1 : 2)], b.shape[b.rank - (transposeB ? 2 : 1)]];
    const result = torch.empty(shape, type);
    return storage.createOutput(aten.matMulInto(transposeIf(left, transposeA), transposeIf(right, transposeB), result));
  }

  return {
    ...createKernels(UNARY, createUnaryKernel),
    ...createKernels(BINARY, createBinaryKernel),
    ...createKernels(PREDICATES, (name) => createBinaryKernel(name, 'bool')),
    Multiply: multiply,
    Add: createAddKernel(1),
    Sub: createAddKernel(-1),
    BatchMatMul: matMul,
    Sum: createReductionKernel((x, axes, keepDims) => aten.sum(x, axes, keepDims, undefined)),
    Mean: createReductionKernel(
      (x, axes, keepDims) => aten.mean(torch.cast(x, 'float32'), axes, keepDims, undefined),
      'float32',
    ),
    Min: createReductionKernel(aten.min),
    Max: (inputs, { reductionIndices, keepDims }: tf.MaxAttrs) =>
      createReductionKernel(aten.max)(inputs, { axis: reductionIndices, keepDims } as never),
    ArgMax: ({ x }, { axis }: tf.ArgMaxAttrs) =>
      storage.createOutput(aten.argMax(storage.getInput(x), axis, false), 'int32'),
    Softmax({ logits }) {
      const layout = { shape: logits.shape, type: storage.getMemory(logits).type };
      return storage.take(computeSoftmax(context, storage.getInput(logits), layout), layout);
    },
    Select: ({ condition, t, e }) =>
      storage.createOutput(aten.where(storage.getInput(condition), storage.getInput(t), storage.getInput(e)), t.dtype),
    LeakyRelu({ x }, { alpha }: tf.LeakyReluAttrs) {
      const values = storage.getInput(x);
      return storage.createOutput(aten.prelu(values, createScalar(alpha, values)));
    },
    Step({ x }, { alpha }: tf.StepAttrs) {
      const values = storage.getInput(x);
      // Not `where`, which is ten times slower.
      const positive = torch.cast(aten.greater(values, createScalar(0, values)), torch.getType(values));
      return storage.createOutput(
        alpha === 0 ? positive : torch.addScaled(createScalar(alpha, values), positive, 1 - alpha),
        x.dtype,
      );
    },
  };
}
