import type { ParameterGroup } from '@aspectgraph/nn';
import type * as tf from '@tensorflow/tfjs-core';
import type { TrainingConfig } from './recipe.ts';

/** Groups the `pretrained` variables under `learningRate`, and the randomly initialized `head` under `headLearningRate`. */
export function createParameterGroups(
  { pretrained = [], head }: { pretrained?: tf.Variable[]; head: tf.Variable[] },
  { learningRate, headLearningRate, weightDecay }: TrainingConfig,
): ParameterGroup[] {
  return [
    { variables: pretrained, learningRate, weightDecay },
    { variables: head, learningRate: headLearningRate, weightDecay },
  ];
}
