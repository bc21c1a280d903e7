import type { BackendName, KernelPath, Precision } from '@aspectgraph/backends';
import { formatIssues } from '@aspectgraph/command-line/settings';
import { z } from 'zod';
import { MAX_JOBS } from '../common/limits.ts';
import { DEFAULT_OUTPUT_DIRECTORY, DEFAULT_STORE } from '../common/paths.ts';
import { parseUserConfig } from '../config/user-config.ts';
import { executeSweep, planSweep } from './execute.ts';
import type { RankedConfiguration } from './rank.ts';
import { sweepSchema, type Sweep } from './schema.ts';

/** The command's options of the same names, with the same defaults. */
export interface SweepOptions {
  /** The files are `<out>/<name>.md` and so on. Default: `sweep`. */
  name?: string;
  out?: string;
  store?: string;
  dataDir?: string;
  backend?: BackendName;
  device?: 'cpu' | 'cuda' | `cuda:${number}`;
  precision?: Precision;
  kernelPath?: KernelPath;
  jobs?: number;
  queue?: string;
  /** Receives the plan and a line for each run. Default: standard error. */
  log?: (line: string) => void;
}

export interface SweepResult {
  /** Best on validation first. Configurations with a failed run come last, and have no rank. */
  ranking: RankedConfiguration[];
  /** Absent if every configuration has a failed run. */
  best?: RankedConfiguration;
  /** The paths of the table and the plot. */
  files: string[];
}

const text = z.string().min(1).optional();

const sweepOptions = z.strictObject({
  name: z.string().min(1).default('sweep'),
  out: z.string().min(1).default(DEFAULT_OUTPUT_DIRECTORY),
  store: z.string().min(1).default(DEFAULT_STORE),
  dataDir: text,
  backend: text,
  device: text,
  precision: text,
  kernelPath: text,
  jobs: z.int().min(1).max(MAX_JOBS).optional(),
  queue: text,
});

/** Runs a sweep as `pnpm exp sweep` does. It throws for an invalid sweep, but not for a failed run. */
export async function runSweep(
  sweep: Sweep,
  { log = console.error, ...rawOptions }: SweepOptions = {},
): Promise<SweepResult> {
  const { data, error } = sweepOptions.safeParse(rawOptions);
  if (error) throw new Error(`The options of runSweep: ${formatIssues(error)}`);
  const options = { ...data, log };
  const checkedSweep = await parseUserConfig(sweep, sweepSchema, { source: 'The sweep', baseDirectory: '.' });
  const { ranking, files } = await executeSweep(await planSweep(checkedSweep, options), options);
  return { ranking, best: ranking.find(({ rank }) => rank === 1), files };
}
