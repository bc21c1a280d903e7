// The entry point of a training process. For each job from its parent, it sends progress messages and then a result.
import { useBackend } from '@aspectgraph/backends';
import { getErrorMessage } from '@aspectgraph/messages';
import { openResources } from '../../runs/resources.ts';
import { resolveModel } from '../../runs/user-models/load.ts';
import type { JobSpec, RunResult } from '../jobs/job-spec.ts';
import { prepareJob } from '../jobs/prepare-job.ts';
import { trainRun } from '../jobs/train-run.ts';
import { getRunEnvironment, type PlannedRun } from '../planning/plan.ts';
import type { ChildMessage, ChildOptions } from './training-process.ts';

const {
  backend,
  dataDir,
  modelFiles = [],
  datasetDirectories,
  checkpointStore,
} = JSON.parse(process.argv[2]) as ChildOptions;
const resources = openResources({ dataDir, log: (line) => console.error(line) });
const environment = getRunEnvironment(backend);
let modelLoading: Promise<unknown> | undefined;

function send(message: ChildMessage): void {
  process.send?.(message, (error: Error | null) => error && process.exit(1));
}

async function executeJob(job: JobSpec): Promise<RunResult> {
  let run: PlannedRun;
  try {
    await (modelLoading ??= Array.fromAsync(modelFiles, resolveModel));
    run = await prepareJob(job, { environment, resources, datasetDirectories });
    await useBackend(backend);
  } catch (error) {
    return { status: 'rejected', reason: getErrorMessage(error) };
  }
  return trainRun(run, { backend, preset: job.preset, checkpointStore, onProgress: (fraction) => send({ fraction }) });
}

// The channel closes however the parent ends, even by SIGKILL.
process.on('disconnect', () => process.exit(1));
process.on('message', (job: JobSpec) => void executeJob(job).then((result) => send({ result })));
