import type { Device } from '@aspectgraph/backends';
import type { JobSpec, RunResult } from '../jobs/job-spec.ts';
import { GpuScheduler } from './gpu-scheduler.ts';
import { TrainingProcess, type ChildOptions } from './training-process.ts';

export interface RunnerOptions extends ChildOptions {
  /** Receives a line for each retry. Default: standard error. */
  log?: (line: string) => void;
}

/** Trains one run at a time in a child process, which is started when it is needed and again if it dies. */
export interface Runner {
  run(job: JobSpec, onProgress: (fraction: number) => void): Promise<RunResult>;
  /** Ends the process. A run in progress is lost. */
  close(): Promise<void>;
}

/** All runners on a GPU share its memory, whichever command or sweep of this process opened them. */
const schedulers = new Map<Device, GpuScheduler>();

/** `script` replaces the child's entry point, for tests. */
export function openRunner({ log = console.error, ...options }: RunnerOptions, script?: string): Runner {
  const trainingProcess = new TrainingProcess(options, script);
  const { device } = options.backend;
  if (device === 'cpu') return trainingProcess;
  const scheduler = schedulers.get(device) ?? new GpuScheduler();
  schedulers.set(device, scheduler);
  scheduler.add(trainingProcess);
  return {
    run: (job, onProgress) => scheduler.run(trainingProcess, job, { onProgress, log }),
    close: () => scheduler.remove(trainingProcess),
  };
}
