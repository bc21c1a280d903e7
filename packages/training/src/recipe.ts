import { z } from 'zod';

/** The schema of `TrainingConfig`, with each default and range. Importing this module loads no TensorFlow.js. */
export const recipe = z.object({
  epochs: z.int().min(1).max(1000).default(5),
  batchSize: z.int().min(1).max(1024).default(16),
  /** The peak rate of the pretrained weights. */
  learningRate: z.number().min(0).max(1).default(2e-5),
  /** The peak rate of the randomly initialized weights. */
  headLearningRate: z.number().min(0).max(1).default(1e-3),
  weightDecay: z.number().min(0).max(1).default(2e-5),
  /** The fraction of all steps over which the rates rise to their peaks. */
  warmup: z.number().min(0).lt(1).default(0.1),
  /** The largest joint Euclidean norm of a step's gradients. Without it they are not clipped. */
  maxGradientNorm: z.number().positive().optional(),
  /** Splits each batch into this many passes whose gradients are accumulated, which takes less memory. */
  microBatchCount: z.int().min(1).max(1024).optional(),
});

export type TrainingConfig = z.output<typeof recipe>;
