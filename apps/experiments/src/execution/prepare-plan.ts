import { formatDuration } from '@aspectgraph/command-line/progress';
import { pluralize } from '@aspectgraph/messages';
import { range } from 'd3-array';
import type { DatasetSource } from '../common/dataset-source.ts';
import type { SettingValues } from '../common/setting-values.ts';
import { loadPresets } from '../config/presets.ts';
import type { ExampleSentences } from '../runs/example-sentences.ts';
import type { ResourceOptions, Resources } from '../runs/resources.ts';
import { describePlan } from './describe-plan.ts';
import { downloadInputs } from './download.ts';
import { describeEstimates, estimatePlan } from './estimate.ts';
import { createPlan, type ExecutionOptions, type Grid, type Plan } from './planning/plan.ts';
import { describeQueue } from './queue/address.ts';
import { chooseTarget } from './queue/target.ts';

/** The options of every command that plans, as Commander parses them. */
export interface PlanningOptions extends ResourceOptions, ExecutionOptions {
  preset?: string;
  dataset?: DatasetSource[];
  seeds?: number;
  set?: string[];
  store: string;
  downloadOnly?: boolean;
}

interface PlanContext {
  overrides: SettingValues;
  resources: Resources;
  exampleSentences: ExampleSentences;
  seeds?: number[];
  minSeedCount?: number;
}

/**
 * Plans the grids and prints the plan. `options.seeds` takes precedence over `seeds`.
 * With `downloadOnly`, it prints the paths of the plan's inputs instead.
 */
export async function preparePlan(
  grids: Grid[],
  options: PlanningOptions,
  { overrides, resources, seeds, minSeedCount, exampleSentences }: PlanContext,
): Promise<Plan> {
  const { preset, dataset: datasets, store, queue, jobs, device, dataDir, keepModels, log } = options;
  if (options.downloadOnly) return downloadInputs(grids, options, { overrides, resources });
  if (queue !== undefined) {
    describeQueue(queue);
    if (jobs !== undefined) throw new Error('--jobs cannot be combined with --queue. Pass --jobs to the workers.');
  }
  const plan = await createPlan(
    grids,
    {
      preset,
      datasets,
      seeds: options.seeds === undefined ? seeds : range(1, options.seeds + 1),
      minSeedCount,
      overrides,
      store,
      exampleSentences,
      execution: { queue, jobs, device, dataDir, keepModels },
      workers: queue === undefined ? undefined : await chooseTarget(options),
    },
    { presets: loadPresets(), resources, log },
  );
  if (options.dryRun) {
    // The plan is a dry run's result, so it goes to standard output.
    console.log(`${describePlan(plan).join('\n')}\n`);
    const estimates = await estimatePlan(plan, { resources, log });
    const runs = plan.runs.map((run) => {
      const seconds = estimates.get(run)?.seconds;
      const time = seconds === undefined ? '' : ` (${formatDuration(1000 * seconds)})`;
      return `${run.record ? 'stored' : 'train '}  ${run.label}${time}`;
    });
    for (const lines of [runs, describeEstimates(estimates, plan.backend)]) {
      if (lines.length > 0) console.log(`${lines.join('\n')}\n`);
    }
  } else {
    log(`${describePlan(plan).join('\n')}\n`);
  }
  return plan;
}

/** Throws if any run of an executed plan has no record. */
export function throwIfAnyFailed({ runs }: Plan): void {
  const failedCount = runs.filter(({ record }) => !record).length;
  if (failedCount === 0) return;
  throw new Error(
    `${failedCount} of ${pluralize(runs.length, 'run')} failed. The same command trains only what is missing.`,
  );
}
