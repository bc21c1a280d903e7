import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { BENCHMARKS } from '@aspectgraph/datasets';
import { loadExperimentConfigs } from '../artifacts/load.ts';
import type { Output } from '../artifacts/output/output.ts';
import { writeOutput } from '../artifacts/output/write.ts';
import { MAX_SWEEP_RUNS } from '../common/limits.ts';
import { describeSettings } from '../common/setting-values.ts';
import { parseOverrides } from '../config/settings.ts';
import { executePlan } from '../execution/execute.ts';
import type { Plan } from '../execution/planning/plan.ts';
import { preparePlan, type PlanningOptions } from '../execution/prepare-plan.ts';
import { collectExampleSentences } from '../runs/example-sentences.ts';
import { openResources } from '../runs/resources.ts';
import { prepareDirectory } from '../runs/store.ts';
import { expandSweep } from './expand.ts';
import { buildSweepOutput } from './output.ts';
import { rankConfigurations, type RankedConfiguration } from './rank.ts';
import { getSearchSpace, type CheckedSweep } from './schema.ts';

/** A sweep whose runs are planned. */
export interface PlannedSweep {
  sweep: CheckedSweep;
  plan: Plan;
  configurations: ReturnType<typeof expandSweep>;
}

/** Plans a sweep and prints the plan. The options replace the sweep's preset, datasets, seeds and settings. */
export async function planSweep(sweep: CheckedSweep, options: PlanningOptions): Promise<PlannedSweep> {
  const { model } = sweep;
  const overrides = { ...sweep.settings, ...parseOverrides(options.set ?? [], [model]) };
  const variedName = Object.keys(getSearchSpace(sweep)).find((name) => name in overrides);
  if (variedName !== undefined) throw new Error(`--set ${variedName}: the sweep varies that setting.`);
  const configurations = expandSweep(sweep);
  const { preset = sweep.preset, seeds = sweep.seeds } = options;
  const datasets = sweep.datasets ?? [BENCHMARKS[0]];
  const runs = configurations.length * (seeds ?? 1) * (options.dataset ?? datasets).length;
  if (runs > MAX_SWEEP_RUNS) throw new Error(`The sweep has ${runs} runs, and the limit is ${MAX_SWEEP_RUNS}.`);

  const rows = configurations.map((settings) => ({ label: describeSettings(settings), model, settings }));
  // As in a table, `--preset demo` replaces the datasets. A preset in the sweep file does not.
  const dataset = options.dataset ?? (sweep.preset && !options.preset ? sweep.datasets : undefined);
  const exampleSentences = collectExampleSentences(loadExperimentConfigs());
  const plan = await preparePlan(
    [{ datasets, rows }],
    { ...options, preset, seeds, dataset },
    { overrides, resources: openResources(options), exampleSentences },
  );
  return { sweep, plan, configurations };
}

/** Trains what the store lacks, ranks the configurations, and writes `<out>/<name>.*`. */
export async function executeSweep(
  { sweep, plan, configurations }: PlannedSweep,
  { out, name, log }: { out: string; name: string; log: (line: string) => void },
): Promise<{ ranking: RankedConfiguration[]; output: Output; files: string[] }> {
  await prepareDirectory(out, '--out');
  await executePlan(plan, log);
  const [grid] = plan.grids;
  const trials = configurations.map((settings, index) => {
    const runs = grid.runs[index].flat();
    return {
      settings,
      records: runs.flatMap(({ record }) => record ?? []),
      failures: runs.flatMap(({ spec: { dataset, seed }, failure: reason }) =>
        reason === undefined ? [] : [{ dataset, seed, reason }],
      ),
    };
  });
  const ranking = rankConfigurations(trials, sweep.metric);
  const output = buildSweepOutput(sweep, ranking, {
    preset: plan.preset.name,
    overrides: grid.overrides,
    datasets: grid.datasets.map((dataset) => dataset.name),
    seeds: plan.seeds,
  });
  const stem = join(out, name);
  const extensions = await writeOutput(stem, output, { asTable: true });
  // Remove a stale plot from an earlier sweep.
  if (!output.chart) await Promise.all(['svg', 'png'].map((extension) => rm(`${stem}.${extension}`, { force: true })));
  log(`Wrote ${stem}.{${extensions.join(',')}}`);
  return { ranking, output, files: extensions.map((extension) => `${stem}.${extension}`) };
}
