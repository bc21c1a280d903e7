import { createRequire } from 'node:module';
import * as tf from '@tensorflow/tfjs-core';
import { shareData, type Tape, type TapeNode } from './custom-gradient.ts';

// In Node, tfjs-core comes without the gradients of its operations. This is the smallest package that registers them.
// An import would first scan its megabyte for exports.
createRequire(import.meta.url)('@tensorflow/tfjs-layers');

/** Takes ownership of a source's gradient. The backward pass no longer reads the source, so it may be modified. */
export type GradientReceiver<Source = tf.Variable> = (source: Source, gradient: tf.Tensor) => void;

/**
 * Computes `forward` on a new tape, and passes each source's gradient to `receive` as soon as it is complete.
 * `tf.variableGrads` keeps every activation and gradient until the backward pass ends; here each is freed after its last
 * use. `gradOutput` is required unless the result is a scalar. Call it inside `tf.tidy`.
 */
export function backpropagate<Source extends tf.Tensor, Result extends tf.Tensor>(
  forward: () => Result,
  sources: readonly Source[],
  receive: GradientReceiver<Source>,
  gradOutput?: tf.Tensor,
): Result {
  const { state } = tf.engine();
  const { activeTape, gradientDepth, kernelDepth } = state;
  const tape: Tape = [];
  Object.assign(state, { activeTape: tape, gradientDepth: 1, kernelDepth: 0 });
  try {
    const value = tf.tidy(forward);
    if (!gradOutput && value.rank !== 0) throw new Error(`The loss must be a scalar, but has shape [${value.shape}].`);
    state.gradientDepth = 0;
    runBackward(tape, { value, gradient: gradOutput ? shareData(gradOutput) : tf.fill([], 1) }, sources, receive);
    return value;
  } finally {
    for (const { saved } of tape) tf.dispose(saved);
    Object.assign(state, { activeTape, gradientDepth, kernelDepth });
  }
}

/** Pops every node of `tape`. */
function runBackward<Source extends tf.Tensor>(
  tape: Tape,
  output: { value: tf.Tensor; gradient: tf.Tensor },
  sources: readonly Source[],
  receive: GradientReceiver<Source>,
): void {
  const useCounts = new Map<tf.Tensor, number>(sources.map((source) => [source, 0]));
  const differentiable = new Set<tf.Tensor>(sources);
  for (const { inputs, outputs } of tape) {
    for (const input of Object.values(inputs)) {
      const useCount = useCounts.get(input);
      if (useCount !== undefined) useCounts.set(input, useCount + 1);
      if (differentiable.has(input)) for (const result of outputs) differentiable.add(result);
    }
  }
  if (!differentiable.has(output.value)) throw new Error('The loss does not depend on any trainable variable.');

  const gradients = new Map([[output.value, output.gradient]]);
  for (let node = tape.at(-1); node; tape.pop(), node = tape.at(-1)) {
    const incoming = node.outputs.map((result) => gradients.get(result));
    const outgoing = incoming.some(Boolean) ? computeInputGradients(node, incoming, differentiable) : [];
    for (const tensor of [...incoming, ...(node.saved ?? [])]) tensor?.dispose();

    Object.values(node.inputs).forEach((input, index) => {
      const gradient = outgoing[index];
      if (!differentiable.has(input)) return gradient?.dispose();
      if (gradient) gradients.set(input, accumulateGradient(gradients.get(input), gradient));
    });
    for (const input of Object.values(node.inputs)) {
      const useCount = useCounts.get(input);
      if (useCount === undefined) continue;
      useCounts.set(input, useCount - 1);
      const gradient = gradients.get(input);
      if (useCount === 1 && gradient) receive(input as Source, gradient);
    }
  }
}

/** Takes ownership of both operands. */
function accumulateGradient(total: tf.Tensor | undefined, gradient: tf.Tensor): tf.Tensor {
  if (!total) return gradient;
  const sum = tf.add(total, gradient);
  tf.dispose([total, gradient]);
  return sum;
}

/** Gradients in the order of the node's inputs. Each is a distinct tensor that the caller owns. */
function computeInputGradients(
  node: TapeNode,
  incoming: (tf.Tensor | undefined)[],
  differentiable: ReadonlySet<tf.Tensor>,
): (tf.Tensor | undefined)[] {
  const owned = [...incoming, ...(node.saved ?? [])];
  function toDistinct(gradient: tf.Tensor | undefined): tf.Tensor | undefined {
    if (gradient && owned.includes(gradient)) return shareData(gradient);
    owned.push(gradient);
    return gradient;
  }
  if (node.backward) return node.backward(incoming[0] as tf.Tensor, node.saved ?? []).map(toDistinct);

  if (!node.gradient) throw new Error(`The operation ${node.kernelName} has no gradient.`);
  const functions = node.gradient(incoming as tf.Tensor[]);
  return Object.entries(node.inputs).map(([name, input]) => {
    if (!differentiable.has(input)) return undefined;
    if (!(name in functions)) throw new Error(`The operation ${node.kernelName} has no gradient for input "${name}".`);
    const gradient = tf.tidy(functions[name]);
    if (tf.util.arraysEqual(gradient.shape, input.shape)) return toDistinct(gradient);
    throw new Error(
      `${node.kernelName}: input "${name}" has shape [${input.shape}], its gradient [${gradient.shape}].`,
    );
  });
}
