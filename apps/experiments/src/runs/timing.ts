import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { readYaml } from '../common/read-yaml.ts';
import { settingValues } from '../common/setting-values.ts';

/** The version of the timing files that this code reads and writes. */
export const TIMING_FORMAT = 1;

const throughputSchema = z.object({
  epochs: z.int(),
  /** The number of steps in an epoch. */
  steps: z.int(),
  timedSteps: z.int(),
  epochSeconds: z.number(),
  /** The time to predict the test split. */
  inferenceSeconds: z.number(),
  /** The time for all epochs, each with its evaluation on the validation and test splits. */
  runSeconds: z.number(),
});

/** A run's durations, extrapolated from a few batches. */
export type Throughput = z.infer<typeof throughputSchema>;

const timingSchema = z.object({
  format: z.literal(TIMING_FORMAT),
  /** The ID of the experiment config. */
  id: z.string(),
  preset: z.string(),
  overrides: settingValues,
  date: z.iso.datetime(),
  hardware: z.string(),
  threads: z.number(),
  backend: z.string(),
  measurements: z.array(
    z.object({
      /** The method's id. */
      method: z.string(),
      label: z.string(),
      encoder: z.string(),
      dataset: z.string(),
      officialData: z.boolean(),
      rounds: z.array(throughputSchema),
      /** The error message, if `rounds` is empty. */
      failure: z.string().optional(),
    }),
  ),
});

/** Everything that one command measured for one table of times. */
export type Timing = z.infer<typeof timingSchema>;

/** Reads the timings in `directory`, sorted by file name. Returns none if it does not exist. */
export function readTimings(directory: string): Timing[] {
  const names = existsSync(directory) ? readdirSync(directory).filter((name) => name.endsWith('.json')) : [];
  return names.sort().map((name) => readTiming(join(directory, name)));
}

/** Reads and validates one timing file. */
export function readTiming(path: string): Timing {
  return readYaml(path, timingSchema);
}
