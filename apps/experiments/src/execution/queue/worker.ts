import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { describeBackend } from '@aspectgraph/backends';
import { formatIssues } from '@aspectgraph/command-line/settings';
import { getErrorMessage } from '@aspectgraph/messages';
import { UnrecoverableError, Worker, type Job } from 'bullmq';
import { openResources, type ResourceOptions } from '../../runs/resources.ts';
import { resolveModel } from '../../runs/user-models/load.ts';
import { jobSpecSchema, type RunResult } from '../jobs/job-spec.ts';
import { openRunner, type Runner } from '../processes/runner.ts';
import { chooseSlots } from '../processes/slots.ts';
import { describeQueue } from './address.ts';
import { connect } from './connect.ts';
import { startHeartbeat } from './heartbeat.ts';
import { CLIENT_OPTIONS, POLL_INTERVAL_MS, sanitizeText, QUEUE_NAME, type JobProgress } from './protocol.ts';

/** The number of workers that a run may lose before it fails. A cluster may preempt it many times. */
const MAX_LOST_WORKERS = 20;
const MAX_STALLED_INTERVAL_MS = 5000;
/** The pause after rejecting every job. It exceeds the poll interval, so that other workers can take the jobs. */
const REJECTION_BACKOFF_MS = 4 * POLL_INTERVAL_MS;

export interface WorkerOptions extends ResourceOptions {
  queue: string;
  jobs?: number;
  /** The user modules and dataset directories that jobs may refer to by name. */
  model?: string[];
  dataset?: string[];
  /** Seconds after this worker's last lock renewal at which its runs are reassigned. */
  lease: number;
  /** Seconds without a run to train after which the worker exits. */
  idle?: number;
}

interface WorkerContext {
  worker: Worker;
  name: string;
  leaseMs: number;
  idleMs: number;
  /** The rejection reasons that have been logged. */
  loggedReasons: Set<string>;
  log: (line: string) => void;
}

/** Trains runs from the queue. They train in child processes, so that a long step cannot delay a lease renewal. */
export async function runWorker(options: WorkerOptions): Promise<void> {
  const {
    queue: url,
    lease,
    idle = Infinity,
    model: modelFiles = [],
    dataset: datasetDirectories,
    ...machineOptions
  } = options;
  const { dataDir, log } = machineOptions;
  // Reports an invalid module before the worker takes a job.
  for (const file of modelFiles) await resolveModel(file);
  const connection = await connect(url, log);
  try {
    const slots = await chooseSlots(await openResources(machineOptions).getBackend('training'), machineOptions);
    const name = `${hostname()}/${process.pid}`;
    const leaseMs = 1000 * lease;
    const worker = new Worker(QUEUE_NAME, null, {
      ...CLIENT_OPTIONS,
      connection,
      lockDuration: leaseMs,
      stalledInterval: Math.min(MAX_STALLED_INTERVAL_MS, leaseMs / 2),
      maxStalledCount: MAX_LOST_WORKERS,
    });
    // The connection logs its own errors, and a failed Redis command throws.
    worker.on('error', () => undefined);
    const runners = slots.map((backend) => openRunner({ backend, dataDir, modelFiles, datasetDirectories }));
    try {
      await worker.startStalledCheckTimer();
      startHeartbeat(connection);
      log(`Worker ${name} takes runs from ${describeQueue(url)}, with ${slots.map(describeBackend).join('; ')}.`);
      const context = { worker, name, leaseMs, idleMs: 1000 * idle, loggedReasons: new Set<string>(), log };
      await Promise.all(runners.map((runner) => pollJobs(runner, context)));
      log(`No run to train for ${idle} s. Stopping.`);
    } finally {
      await Promise.all([worker.close(true), ...runners.map((runner) => runner.close())]);
    }
  } finally {
    connection.disconnect();
  }
}

async function pollJobs(runner: Runner, context: WorkerContext): Promise<void> {
  const rejectedJobIds = new Set<string | undefined>();
  let lastBusyTime = performance.now();
  while (performance.now() - lastBusyTime < context.idleMs) {
    const token = randomUUID();
    const job: Job | undefined = await context.worker.getNextJob(token, { block: false });
    if (!job) {
      await setTimeout(POLL_INTERVAL_MS);
    } else if ((await processJob(job, token, runner, context)) !== 'rejected') {
      lastBusyTime = performance.now();
    } else if (rejectedJobIds.has(job.id)) {
      rejectedJobIds.clear();
      await setTimeout(REJECTION_BACKOFF_MS);
    } else {
      rejectedJobIds.add(job.id);
    }
  }
}

async function processJob(
  job: Job,
  token: string,
  runner: Runner,
  context: WorkerContext,
): Promise<RunResult['status']> {
  const { name, leaseMs, loggedReasons, log } = context;
  const { data: jobSpec, error } = jobSpecSchema.safeParse(job.data);
  const label = sanitizeText(jobSpec?.label ?? `job ${job.id}`);
  const reportProgress = (progress: Omit<JobProgress, 'worker'>): Promise<void> =>
    job.updateProgress({ worker: name, ...progress });
  // If the lock is lost, submitting the result reports that.
  const ignoreError = (): undefined => undefined;

  let lastReportTime: number | undefined;
  const onProgress = (fraction: number): void => {
    if (lastReportTime === undefined) log(`Training ${label}`);
    else if (fraction < 1 && performance.now() - lastReportTime < POLL_INTERVAL_MS) return;
    lastReportTime = performance.now();
    reportProgress({ fraction }).catch(ignoreError);
  };
  const renewal = setInterval(() => void job.extendLock(token, leaseMs).catch(ignoreError), leaseMs / 4);
  async function executeJob(): Promise<RunResult> {
    // Past `maxStalledCount`, BullMQ only marks the job, and leaves failing it to the worker that gets it next.
    if (job.deferredFailure)
      return { status: 'lost', reason: `it lost its worker more than ${MAX_LOST_WORKERS} times` };
    if (!jobSpec) return { status: 'rejected', reason: `the job data is malformed (${formatIssues(error)})` };
    return runner.run(jobSpec, onProgress);
  }
  const result = await executeJob().finally(() => clearInterval(renewal));

  try {
    if (result.status === 'rejected') {
      if (!loggedReasons.has(result.reason)) log(`This worker rejects ${label}: ${sanitizeText(result.reason)}`);
      loggedReasons.add(result.reason);
      await reportProgress({ rejection: result.reason });
      // Delaying moves the job to the back of the queue without consuming an attempt.
      await job.moveToDelayed(Date.now(), token);
    } else {
      const JobError = job.deferredFailure ? UnrecoverableError : Error;
      if (result.status === 'lost') await job.moveToFailed(new JobError(result.reason), token, false);
      else await job.moveToCompleted(result, token, false);
      log(result.status === 'finished' ? `Finished ${label}` : `${label} failed: ${sanitizeText(result.reason)}`);
    }
  } catch (cause) {
    log(
      `The queue did not accept the result of ${label}, which is left to another attempt (${getErrorMessage(cause)}).`,
    );
  }
  return result.status;
}
