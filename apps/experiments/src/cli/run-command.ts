import { join } from 'node:path';
import { BENCHMARKS } from '@aspectgraph/datasets';
import { loadExperimentConfigs } from '../artifacts/load.ts';
import { buildRunCurves } from '../artifacts/output/run-curves.ts';
import { renderRun } from '../artifacts/output/run-text.ts';
import { writeOutput } from '../artifacts/output/write.ts';
import { describeCommand } from '../artifacts/shared/notes.ts';
import { parseOverrides } from '../config/settings.ts';
import { executePlan } from '../execution/execute.ts';
import { preparePlan, throwIfAnyFailed, type PlanningOptions } from '../execution/prepare-plan.ts';
import { collectExampleSentences } from '../runs/example-sentences.ts';
import { openResources } from '../runs/resources.ts';
import { getCheckpointPath, getRecordPath, prepareDirectory } from '../runs/store.ts';
import { resolveModel } from '../runs/user-models/load.ts';

/** Trains the preset's settings with the overrides, by default on one dataset with one seed, and plots the curves. */
export async function runSingleCommand(
  options: PlanningOptions & { model: string; seed: number; out: string },
): Promise<void> {
  const { seed, out, log } = options;
  const model = await resolveModel(options.model);
  const grid = { datasets: [BENCHMARKS[0]], rows: [{ label: '{model}', model, settings: {} }] };
  const overrides = parseOverrides(options.set ?? [], [model]);
  const exampleSentences = collectExampleSentences(loadExperimentConfigs());
  const plan = await preparePlan([grid], options, {
    overrides,
    resources: openResources(options),
    exampleSentences,
    seeds: [seed],
  });
  if (options.dryRun || options.downloadOnly) return;
  await prepareDirectory(out, '--out');
  await executePlan(plan, log);
  const command = { preset: plan.preset.name, overrides: plan.overrides };
  for (const { record } of plan.runs) {
    if (!record) continue;
    console.log(renderRun(record, command));
    log(`The record is ${getRecordPath(plan.store, record.spec)}`);
    if (options.keepModels) log(`The checkpoint is ${getCheckpointPath(plan.store, record.spec)}`);
  }
  for (const runs of plan.grids[0].runs[0]) {
    const records = runs.flatMap(({ record }) => record ?? []);
    if (records.length === 0) continue;
    const stem = join(out, `run-${model}-${records[0].spec.dataset}`);
    const extensions = await writeOutput(stem, buildRunCurves(records, [describeCommand(command)]));
    log(`Wrote ${stem}.{${extensions.join(',')}}`);
  }
  throwIfAnyFailed(plan);
}
