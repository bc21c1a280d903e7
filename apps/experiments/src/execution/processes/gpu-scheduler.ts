import type { JobSpec, RunResult } from '../jobs/job-spec.ts';
import type { TrainingProcess } from './training-process.ts';

/** The allocation failures of CUDA, cuBLAS and cuDNN. V8's "heap out of memory" is about host memory. */
const OUT_OF_GPU_MEMORY = /(?<!heap )out of memory|CU(BLAS|DNN)_STATUS_\w*ALLOC(ATION)?_FAILED/;

/** After this many attempts that ran out of memory, a run gets the GPU to itself. */
const MAX_SHARED_ATTEMPTS = 2;

interface Attempt {
  trainingProcess: TrainingProcess;
  isExclusive: boolean;
  /** Whether another process has had memory on the GPU during the attempt. */
  wasShared: boolean;
  admission: PromiseWithResolvers<undefined>;
}

export interface RunCallbacks {
  onProgress: (fraction: number) => void;
  log: (line: string) => void;
}

/** Admits the runs of one GPU's processes in order, and lowers their concurrency when one runs out of memory. */
export class GpuScheduler {
  readonly #processes = new Set<TrainingProcess>();
  readonly #active = new Set<Attempt>();
  readonly #waiting: Attempt[] = [];
  #concurrencyLimit = Infinity;
  #pendingRunCount = 0;

  add(trainingProcess: TrainingProcess): void {
    this.#processes.add(trainingProcess);
  }

  /** Ends the process. Its run, in progress or waiting, is lost. */
  async remove(trainingProcess: TrainingProcess): Promise<void> {
    this.#processes.delete(trainingProcess);
    await trainingProcess.close();
  }

  /** Trains `job` in `trainingProcess`. Running out of memory is a failure only if the run had the GPU to itself. */
  async run(trainingProcess: TrainingProcess, job: JobSpec, callbacks: RunCallbacks): Promise<RunResult> {
    this.#pendingRunCount++;
    try {
      for (let attemptCount = 0; ; attemptCount++) {
        const isExclusive = attemptCount >= MAX_SHARED_ATTEMPTS;
        const attempt = {
          trainingProcess,
          isExclusive,
          wasShared: false,
          admission: Promise.withResolvers<undefined>(),
        };
        this.#waiting.push(attempt);
        this.#admitWaiting();
        await attempt.admission.promise;
        try {
          const result = await this.#train(attempt, job, callbacks.onProgress);
          if (result !== 'out of memory') return result;
          if (!attempt.wasShared) {
            return { status: 'failed', reason: 'it ran out of GPU memory with no other run on that GPU' };
          }
          // Once for each run, so that one that never fits does not serialize all the others.
          if (attemptCount === 0) {
            this.#concurrencyLimit = Math.max(1, Math.min(this.#concurrencyLimit, this.#active.size - 1));
          }
          callbacks.log(`${job.label} ran out of GPU memory, and will be retried with fewer concurrent runs.`);
          callbacks.onProgress(0);
          await this.#closeIdleProcesses();
        } finally {
          this.#active.delete(attempt);
          this.#admitWaiting();
        }
      }
    } finally {
      if (--this.#pendingRunCount === 0) this.#concurrencyLimit = Infinity;
    }
  }

  async #train(
    { trainingProcess }: Attempt,
    job: JobSpec,
    onProgress: RunCallbacks['onProgress'],
  ): Promise<RunResult | 'out of memory'> {
    if (!this.#processes.has(trainingProcess)) return { status: 'lost', reason: 'its process was closed' };
    const result = await trainingProcess.run(job, onProgress);
    // An idle process keeps its GPU memory, and a CUDA error can leave it unusable.
    if (result.status !== 'finished' || this.#concurrencyLimit < Infinity) await trainingProcess.close();
    if (result.status === 'finished') return result;
    // PyTorch 2.11 and 2.12 give the cause only on standard error.
    return OUT_OF_GPU_MEMORY.test(`${result.reason}\n${trainingProcess.stderr}`) ? 'out of memory' : result;
  }

  #admitWaiting(): void {
    while (this.#waiting.length > 0 && this.#active.size < this.#concurrencyLimit) {
      const [next] = this.#waiting;
      if (this.#active.size > 0 && [next, ...this.#active].some(({ isExclusive }) => isExclusive)) return;
      this.#waiting.shift();
      this.#active.add(next);
      const hasNeighbor = this.#active.size > 1 || this.#listIdleProcesses().some(({ isAlive }) => isAlive);
      for (const attempt of this.#active) attempt.wasShared ||= hasNeighbor;
      next.admission.resolve(undefined);
    }
  }

  #listIdleProcesses(): TrainingProcess[] {
    return [...this.#processes.difference(new Set([...this.#active].map(({ trainingProcess }) => trainingProcess)))];
  }

  async #closeIdleProcesses(): Promise<void> {
    await Promise.all(this.#listIdleProcesses().map((trainingProcess) => trainingProcess.close()));
  }
}
