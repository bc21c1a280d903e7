import { useBackend } from '@aspectgraph/backends';
import { sort } from 'd3-array';
import { USER_MODELS } from '../runs/models/registry.ts';
import { prepareDirectory } from '../runs/store.ts';
import { createRunTracker } from './jobs/run-tracker.ts';
import { trainRun } from './jobs/train-run.ts';
import type { Plan } from './planning/plan.ts';
import { trainInPool } from './processes/pool.ts';
import { openRunner } from './processes/runner.ts';
import { chooseSlots, describeSlots } from './processes/slots.ts';

/** Trains and stores the plan's runs that have no record. A run that fails gets a `failure` instead. */
export async function executePlan(plan: Plan, log: (line: string) => void): Promise<void> {
  const pending = plan.runs.filter(({ record }) => !record);
  if (pending.length === 0) return;
  const { backend, store, execution = {} } = plan;
  const preset = plan.preset.name;
  await prepareDirectory(store, '--store');
  const tracker = createRunTracker(pending, { store, log });
  // Short runs come last, so that the processes finish together.
  const longestFirst = sort(
    pending,
    ({ spec }) => spec.seed,
    ({ work }) => -work,
  );

  if (execution.queue !== undefined) {
    const { trainOnQueue } = await import('./queue/coordinator.ts');
    return trainOnQueue(longestFirst, { url: execution.queue, preset, tracker });
  }
  if (!backend) return;
  const checkpointStore = execution.keepModels ? store : undefined;
  const slots = await chooseSlots(backend, { ...execution, runCount: pending.length });
  if (slots.length > 1) {
    log(`Training in ${slots.length} processes, ${describeSlots(slots)}.`);
    const childOptions = {
      dataDir: execution.dataDir,
      checkpointStore,
      modelFiles: [...new Set(pending.flatMap(({ spec }) => USER_MODELS.get(spec.model)?.file ?? []))],
      datasetDirectories: [...new Set(pending.flatMap(({ dataset }) => dataset.directory ?? []))],
    };
    const runners = slots.map((slot) => openRunner({ ...childOptions, backend: slot, log: tracker.log }));
    return trainInPool(longestFirst, { runners, preset, tracker });
  }
  await useBackend(backend);
  for (const run of pending) {
    tracker.updateProgress(run, 0);
    const result = await trainRun(run, {
      backend,
      preset,
      checkpointStore,
      onProgress: (fraction) => tracker.updateProgress(run, fraction),
    });
    await tracker.recordResult(run, result);
  }
}
