import { createJobSpec } from '../jobs/job-spec.ts';
import type { RunTracker } from '../jobs/run-tracker.ts';
import type { PlannedRun } from '../planning/plan.ts';
import type { Runner } from './runner.ts';

/** Assigns each run to the next idle runner, and finally closes all runners. */
export async function trainInPool(
  runs: PlannedRun[],
  { runners, preset, tracker }: { runners: Runner[]; preset: string; tracker: RunTracker },
): Promise<void> {
  const waiting = runs.values();
  let stopped = false;
  const drain = async (runner: Runner): Promise<void> => {
    for (const run of waiting) {
      if (stopped) return;
      tracker.updateProgress(run, 0);
      const result = await runner.run(createJobSpec(run, preset), (fraction) => tracker.updateProgress(run, fraction));
      if (!stopped) await tracker.recordResult(run, result);
    }
    await runner.close();
  };
  try {
    await Promise.all(runners.map(drain));
  } finally {
    stopped = true;
    await Promise.all(runners.map((runner) => runner.close()));
  }
}
