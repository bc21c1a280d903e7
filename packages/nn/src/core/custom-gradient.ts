import * as tf from '@tensorflow/tfjs-core';

/** The gradient of each input, in order. It is absent where the kernel has passed it to the optimizer directly. */
export type Backward = (gradient: tf.Tensor, saved: tf.Tensor[]) => (tf.Tensor | undefined)[];

/** `backward` is the eager form of `gradient`, on nodes from `withGradient`. */
export type TapeNode = NonNullable<ReturnType<typeof tf.engine>['state']['activeTape']>[number] & {
  backward?: Backward;
};
export type Tape = TapeNode[];

/** The result of a forward pass. `saved` is retained for the backward pass. */
export interface Forward<Result extends tf.Tensor = tf.Tensor> {
  value: Result;
  saved?: tf.Tensor[];
}

/** Returns a new tensor that shares the argument's data, without recording it on the tape. */
export function shareData<T extends tf.Tensor>({ dataId, shape, dtype }: T): T {
  const engine = tf.engine();
  engine.state.tensorInfo.get(dataId)?.backend.incRef(dataId);
  return engine.makeTensorFromTensorInfo({ dataId, shape, dtype }) as T;
}

/**
 * Runs `forward` as one operation whose gradients come from `backward`, one for each input. It is `tf.customGrad`
 * without the validation and the operation per saved tensor, whose overhead is significant for a small encoder.
 */
export function withGradient<Result extends tf.Tensor>(
  inputs: tf.Tensor[],
  forward: () => Forward<Result>,
  backward: Backward,
): Result {
  const engine = tf.engine();
  const { state } = engine;
  const tape: Tape | undefined = engine.isTapeOn() ? state.activeTape : undefined;
  let value: Result | undefined;
  engine.startScope();
  state.kernelDepth++;
  try {
    const result = forward();
    value = result.value;
    if (!tape) return value;
    const saved = result.saved?.map((tensor) => tf.keep(shareData(tensor))) ?? [];
    tape.push({
      id: state.nextTapeNodeId++,
      kernelName: 'Fused',
      inputs: { ...inputs } as unknown as tf.NamedTensorMap,
      outputs: [value],
      saved,
      backward,
      gradient: (incoming) =>
        ({ ...backward((incoming as tf.Tensor[])[0], saved).map((inputGradient) => () => inputGradient) }) as never,
    });
    return value;
  } finally {
    state.kernelDepth--;
    engine.endScope(value);
  }
}
