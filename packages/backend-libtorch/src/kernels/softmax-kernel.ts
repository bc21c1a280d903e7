import type { FusedKernel, FusedOptions } from '@aspectgraph/nn';
import type { Handle, Layout } from '../ffi/c-interface.ts';
import type { KernelContext } from './kernel.ts';

const VECTOR_LENGTH = 16;

/**
 * Runs an operator over the last axis of `operands`, and returns a contiguous result in `layout`. On a CPU, libtorch's
 * softmax is five times slower in bfloat16 than in float32, and ten times slower over rows that do not fill a vector
 * register. So rows are converted, and padded with `padValue`.
 */
function applyToRows(
  { torch, aten }: KernelContext,
  operands: Handle[],
  { shape, type }: Layout,
  padValue: number,
  compute: (operands: Handle[], result: Handle, type: Layout['type']) => void,
): Handle {
  const length = shape[shape.length - 1];
  const result = torch.empty(shape, type);
  if (torch.onGpu || (type === 'float32' && length >= VECTOR_LENGTH)) {
    compute(operands, result, type);
    return result;
  }
  const paddedShape = shape.with(-1, Math.max(length, VECTOR_LENGTH));
  const padded = operands.map((operand) => {
    const rows = torch.empty(paddedShape, 'float32');
    if (length < VECTOR_LENGTH) torch.fill(rows, padValue);
    torch.assign(aten.narrow(rows, -1, 0, length), operand);
    return rows;
  });
  const paddedResult = torch.empty(paddedShape, 'float32');
  compute(padded, paddedResult, 'float32');
  return torch.assign(result, aten.narrow(paddedResult, -1, 0, length));
}

/** The softmax over the last axis. `layout` is that of `scores` and of the result. */
export function computeSoftmax(context: KernelContext, scores: Handle, layout: Layout): Handle {
  return applyToRows(context, [scores], layout, -Infinity, ([rows], result) =>
    context.aten.softmaxInto(rows, -1, false, result),
  );
}

/** The gradient of the scores. `layout` is that of both operands and of the result. */
export function computeSoftmaxGradient(
  context: KernelContext,
  gradOutput: Handle,
  output: Handle,
  layout: Layout,
): Handle {
  return applyToRows(context, [gradOutput, output], layout, 0, ([gradRows, rows], result, type) =>
    context.aten.softmaxBackwardInto(gradRows, rows, -1, type, result),
  );
}

export function createSoftmaxKernel(context: KernelContext): FusedKernel<FusedOptions['scaledSoftmax']> {
  const { storage, torch, aten } = context;
  return {
    forward([x], { scale, bias }) {
      const { shape } = x;
      const { type } = storage.getMemory(x);
      const getBias = (): Handle => (bias ? storage.getInput(bias) : torch.full([1], 0, 'float32'));
      const scores = bias || scale !== 1 ? torch.addScaled(getBias(), storage.getInput(x), scale) : storage.getInput(x);
      const probabilities = computeSoftmax(context, scores, { shape, type: torch.getType(scores) });
      const value = storage.take(torch.cast(probabilities, type), { shape, type });
      return { value, saved: [value] };
    },
    backward(gradient, [value], { scale }) {
      const layout = { shape: value.shape, type: storage.getMemory(value).type };
      const gradOutput = torch.cast(storage.getInput(gradient), layout.type);
      const result = computeSoftmaxGradient(context, gradOutput, storage.getInput(value), layout);
      if (scale !== 1) aten.mulInto(result, torch.full([], scale, 'float32'), result);
      return [storage.take(result, layout)];
    },
  };
}
