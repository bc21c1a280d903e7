import { recipe } from '@aspectgraph/training/recipe';
import { z } from 'zod';

/** The training settings of every model's run. Importing this module loads no TensorFlow.js. */
export const runConfigSchema = recipe.extend({
  trainShare: z.number().gt(0).max(1).default(1).describe('the fraction of the training sentences that is used'),
});
