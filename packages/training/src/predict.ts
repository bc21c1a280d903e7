import { setImmediate } from 'node:timers/promises';
import { accuracy, macroF1 } from '@aspectgraph/metrics';
import { fullPrecision, softmax, tokensPerBatch } from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';
import { batchesByTokens } from './batches.ts';
import type { Classes, Classifier, Example } from './model.ts';

export interface Scores {
  accuracy: number;
  macroF1: number;
}

/** Returns class probabilities in the order of `inputs`. An input with several labels has a row for each. */
export async function predict<Input>(model: Classifier<Input>, inputs: readonly Input[]): Promise<number[][]> {
  const rowsByInput = new Array<number[][]>(inputs.length);
  const batches = batchesByTokens([...inputs.keys()], (index) => model.lengthOf(inputs[index]), tokensPerBatch());
  for (const batch of batches) {
    const batchInputs = batch.map((index) => inputs[index]);
    const rows = tf.tidy(() => softmax(fullPrecision(model.logits(batchInputs))).arraySync());
    if (rows.flat().some(Number.isNaN))
      throw new Error('The model gives NaN probabilities: its weights have diverged.');
    for (const index of batch) rowsByInput[index] = rows.splice(0, model.labelCount?.(inputs[index]) ?? 1);
    await setImmediate();
  }
  return rowsByInput.flat();
}

/** Scores over all the examples' labels, with the probabilities that they come from. */
export async function evaluate<Input>(
  model: Classifier<Input>,
  examples: readonly Example<Input, Classes>[],
): Promise<{ scores: Scores; probabilities: number[][] }> {
  const inputs = examples.map(({ input }) => input);
  const probabilities = await predict(model, inputs);
  const gold = examples.flatMap(({ label }) => label);
  const predicted = probabilities.map((row) => row.indexOf(Math.max(...row)));
  const classes = [...(probabilities[0] ?? []).keys()];
  const scores = { accuracy: accuracy(gold, predicted), macroF1: macroF1(gold, predicted, { classes }) };
  return { scores, probabilities };
}
