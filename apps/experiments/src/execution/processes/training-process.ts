import { fork, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import type { BackendChoice } from '@aspectgraph/backends';
import { APP_DIRECTORY } from '../../common/paths.ts';
import type { JobSpec, RunResult } from '../jobs/job-spec.ts';

export interface ChildOptions {
  backend: BackendChoice;
  dataDir?: string;
  /** The only user modules and dataset directories that the process loads. */
  modelFiles?: string[];
  datasetDirectories?: string[];
  checkpointStore?: string;
}

export type ChildMessage = { fraction: number } | { result: RunResult };

const CHILD_SCRIPT = join(APP_DIRECTORY, 'dist/execution/processes/child.js');
const MAX_STDERR_LENGTH = 1 << 16;

/** A child process that trains one run at a time. It starts on demand, and again after it has ended. */
export class TrainingProcess {
  /** The end of what the process has written to standard error since `run` was called. Complete after `close`. */
  stderr = '';
  readonly #options: ChildOptions;
  readonly #script: string;
  #child?: ChildProcess;
  #closed: Promise<unknown> = Promise.resolve();

  constructor(options: ChildOptions, script = CHILD_SCRIPT) {
    this.#options = options;
    this.#script = script;
  }

  get isAlive(): boolean {
    return this.#child !== undefined;
  }

  run(job: JobSpec, onProgress: (fraction: number) => void): Promise<RunResult> {
    this.stderr = '';
    const child = (this.#child ??= this.#start());
    return new Promise((resolve, reject) => {
      const finish = (result: RunResult): void => {
        child.off('message', onMessage).off('exit', onExit).off('error', reject);
        resolve(result);
      };
      const onMessage = (message: ChildMessage): void =>
        'result' in message ? finish(message.result) : onProgress(message.fraction);
      const onExit = (status: number | null, signal: string | null): void => {
        const hint = signal === 'SIGKILL' ? ', as happens when memory runs out' : '';
        finish({ status: 'lost', reason: `its process ended with ${signal ?? `status ${status}`}${hint}` });
      };
      child.on('message', onMessage).on('exit', onExit).on('error', reject);
      // A send fails only if the process has died, which its exit reports.
      child.send(job, () => undefined);
    });
  }

  /** Ends the process, which frees its memory. A run in progress is lost. */
  async close(): Promise<void> {
    this.#child?.kill('SIGKILL');
    this.#child = undefined;
    await this.#closed;
  }

  #start(): ChildProcess {
    // Standard output is for results, and a user's script may have flags that do not apply to the child.
    const child = fork(this.#script, [JSON.stringify(this.#options)], {
      stdio: ['ignore', 2, 'pipe', 'ipc'],
      execArgv: [],
    });
    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      process.stderr.write(text);
      this.stderr = (this.stderr + text).slice(-MAX_STDERR_LENGTH);
    });
    this.#closed = new Promise((resolve) => child.once('close', resolve));
    return child.once('exit', () => {
      if (this.#child === child) this.#child = undefined;
    });
  }
}
