import { formatDuration, createProgressBar } from '@aspectgraph/command-line/progress';
import { sum } from 'd3-array';
import { formatPercent } from '../../common/format.ts';
import { saveFailure, saveRecord } from '../../runs/store.ts';
import type { PlannedRun } from '../planning/plan.ts';
import type { RunResult } from './job-spec.ts';

/** Tracks the progress and results of one command's runs, local or remote. */
export interface RunTracker {
  updateProgress(run: PlannedRun, fraction: number): void;
  /** Stores and logs `result`, and sets the run's `record` or `failure`. Throws if the store is not writable. */
  recordResult(run: PlannedRun, result: RunResult): Promise<void>;
  /** Logs a line without breaking the progress bar. */
  log(line: string): void;
}

export function createRunTracker(
  runs: PlannedRun[],
  options: { store: string; log: (line: string) => void },
): RunTracker {
  const progress = createProgressBar(process.stderr);
  const fractionsByRun = new Map<PlannedRun, number>();
  let totalWork = sum(runs, ({ work }) => work);
  let completedWork = 0;
  let finishedCount = 0;
  const log = (line: string): void => {
    progress.clear();
    options.log(line);
  };
  const updateProgress = (run: PlannedRun, fraction: number): void => {
    completedWork += (fraction - (fractionsByRun.get(run) ?? 0)) * run.work;
    fractionsByRun.set(run, fraction);
    const [{ label }] = fractionsByRun.keys();
    const suffix = fractionsByRun.size > 1 ? ` and ${fractionsByRun.size - 1} more` : '';
    progress.update(`[${finishedCount + 1}/${runs.length}] ${label}${suffix}`, completedWork, totalWork);
  };
  return {
    updateProgress,
    log,
    async recordResult(run, result) {
      // Unreported work took none of this command's time, so it is excluded from the estimate of the remaining time.
      totalWork -= (1 - (fractionsByRun.get(run) ?? 0)) * run.work;
      fractionsByRun.delete(run);
      const label = `[${++finishedCount}/${runs.length}] ${run.label}`;
      if (result.status !== 'finished') {
        run.failure = result.status === 'rejected' ? `its process rejected it: ${result.reason}` : result.reason;
        log(`${label} failed: ${run.failure}`);
        await saveFailure(options.store, run.spec, run.failure);
        return;
      }
      const { record } = result;
      await saveRecord(options.store, record);
      run.record = record;
      const { accuracy, macroF1 } = record.test;
      log(
        `${label}: test accuracy ${formatPercent(accuracy)}, macro F1 ${formatPercent(macroF1)}, ` +
          `in ${formatDuration(1000 * record.seconds)}`,
      );
    },
  };
}
