import { AdamW, createRandom, DropoutMasks, type DropoutState, type RandomState } from '@aspectgraph/nn';
import { readTogether } from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';
import { shuffleBatches } from './batches.ts';
import type { Example, Trainable } from './model.ts';
import type { TrainingConfig } from './recipe.ts';
import { getRateScale } from './schedule.ts';

/** The state of a trainer other than its tensors, as JSON-serializable values. */
export interface TrainerState {
  stepCount: number;
  dropout: DropoutState;
  /** The batch order's stream, followed by the model's `randomStreams`. */
  randomStreams: RandomState[];
}

/** The steps of one training run. `fit` drives one, and so can a benchmark. */
export interface Trainer<Input, Label = number> {
  /** The number of steps that the schedule spans. */
  readonly steps: number;
  readonly variables: tf.Variable[];
  /** The optimizer's moments. With `variables` and `getState()`, they determine every later step. */
  readonly moments: tf.Variable[];
  getState(): TrainerState;
  setState(state: TrainerState): void;
  /** Samples the batches of one epoch. */
  epoch(): Example<Input, Label>[][];
  /** Updates the model on one batch and returns the loss. Throws if training has diverged. */
  step(batch: readonly Example<Input, Label>[]): number;
  /** Like `step` on each batch in turn, but reads all the losses at the end, so that a GPU's queue stays full. */
  runSteps(batches: readonly (readonly Example<Input, Label>[])[]): number[];
  /** Frees the optimizer's state. The model stays. */
  dispose(): void;
}

export function createTrainer<Input, Label = number>(
  model: Trainable<Input, Label>,
  examples: readonly Example<Input, Label>[],
  { seed, ...config }: TrainingConfig & { seed: number },
): Trainer<Input, Label> {
  const inputs = examples.map(({ input }) => input);
  const groups = model.parameterGroups(inputs, config);
  const optimizer = new AdamW(groups, { maxGradientNorm: config.maxGradientNorm });
  const masks = new DropoutMasks(createRandom(seed, 'dropout'));
  const batchRandom = createRandom(seed, 'batches');
  const steps = config.epochs * Math.ceil(examples.length / config.batchSize);
  const randomStreams = [batchRandom, ...(model.randomStreams ?? [])];

  /** One loss for each micro-batch. Each is weighted by its size, so that their mean is the batch's loss. */
  function createLosses(batch: readonly Example<Input, Label>[]): (() => tf.Scalar)[] {
    const count = Math.min(config.microBatchCount ?? 1, batch.length);
    if (count <= 1) return [() => model.loss(batch, masks.dropout)];
    return Array.from({ length: count }, (_, index) => {
      const part = batch.slice(
        Math.floor((index * batch.length) / count),
        Math.floor(((index + 1) * batch.length) / count),
      );
      return () => tf.mul(model.loss(part, masks.dropout), (count * part.length) / batch.length);
    });
  }

  function runSteps(batches: readonly (readonly Example<Input, Label>[])[]): number[] {
    const firstStep = optimizer.stepCount + 1;
    const losses = tf.tidy(() => {
      const tensors = batches.map((batch) => {
        const rateScale = getRateScale(optimizer.stepCount, { stepCount: steps, warmup: config.warmup });
        return optimizer.step(createLosses(batch), rateScale);
      });
      return readTogether(tensors).map(([loss]) => loss);
    });
    const index = losses.findIndex((loss) => !Number.isFinite(loss));
    if (index < 0) return losses;
    throw new Error(
      `Training diverged at step ${firstStep + index} of ${steps}: the loss is ${losses[index]}. Lower the learning rate.`,
    );
  }

  return {
    steps,
    variables: groups.flatMap(({ variables }) => variables),
    moments: optimizer.moments,
    getState: () => ({
      stepCount: optimizer.stepCount,
      dropout: masks.getState(),
      randomStreams: randomStreams.map((stream) => stream.getState()),
    }),
    setState(state) {
      optimizer.stepCount = state.stepCount;
      masks.setState(state.dropout);
      randomStreams.forEach((stream, index) => stream.setState(state.randomStreams[index]));
    },
    epoch: () => shuffleBatches(examples, config.batchSize, ({ input }) => model.lengthOf(input), batchRandom),
    step: (batch) => runSteps([batch])[0],
    runSteps,
    dispose() {
      optimizer.dispose();
      masks.dispose();
    },
  };
}
