import { setImmediate } from 'node:timers/promises';
import { getStepsPerRead, replayedLength } from '@aspectgraph/nn';
import { batchesByLength, createTrainer, predict } from '@aspectgraph/training';
import { range, sum } from 'd3-array';
import type { Throughput } from '../timing.ts';
import type { TrainingSession } from './session.ts';

const TIMED_STEPS = 6;
const TIMED_INPUTS = 64;

/** Times a few training steps and predictions, spread evenly over the input lengths. It modifies the model's weights. */
export async function timeSession({ model, examples, config }: TrainingSession): Promise<Throughput> {
  const { train, validation, test } = examples;
  const batches = batchesByLength(train, config.batchSize, ({ input }) => model.lengthOf(input));
  const timedBatches = selectEvenly(batches, TIMED_STEPS);
  const trainer = createTrainer(model, train, config);
  // The first step sets up the optimizer, and a graph is captured the second time that its shape occurs.
  const capturesGraphs = replayedLength(1) !== undefined;
  let stepSeconds: number;
  try {
    trainer.runSteps(capturesGraphs ? [...timedBatches, ...timedBatches] : [timedBatches[0]]);
    stepSeconds = await measureSeconds(async () => {
      for (let start = 0; start < timedBatches.length; start += getStepsPerRead()) {
        trainer.runSteps(timedBatches.slice(start, start + getStepsPerRead()));
        await setImmediate();
      }
    });
  } finally {
    trainer.dispose();
  }

  // Two groups of inputs of similar length, since a whole split is predicted in batches with almost no padding.
  const inputs = test.map(({ input }) => input);
  const timedInputs = selectEvenly(
    batchesByLength(inputs, TIMED_INPUTS / 2, (input) => model.lengthOf(input)),
    2,
  ).flat();
  const countTokens = (subset: unknown[]): number => sum(subset, (input) => model.lengthOf(input));
  for (let count = capturesGraphs ? 2 : 0; count > 0; count--) await predict(model, timedInputs);
  const secondsPerToken = (await measureSeconds(() => predict(model, timedInputs))) / countTokens(timedInputs);

  const epochSeconds = (stepSeconds * batches.length) / timedBatches.length;
  const inferenceSeconds = secondsPerToken * countTokens(inputs);
  const validationSeconds = secondsPerToken * countTokens(validation.map(({ input }) => input));
  return {
    epochs: config.epochs,
    steps: batches.length,
    timedSteps: timedBatches.length,
    epochSeconds,
    inferenceSeconds,
    runSeconds: config.epochs * (epochSeconds + validationSeconds + inferenceSeconds),
  };
}

/** Divides `items` into at maxCount `maxCount` equal intervals, and returns the middle item of each. */
function selectEvenly<Item>(items: Item[], maxCount: number): Item[] {
  const size = Math.min(maxCount, items.length);
  return range(size).map((index) => items[Math.floor(((index + 0.5) * items.length) / size)]);
}

async function measureSeconds(operation: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await operation();
  return (performance.now() - start) / 1000;
}
