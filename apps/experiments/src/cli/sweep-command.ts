import { join, parse } from 'node:path';
import { renderMarkdown } from '../artifacts/output/markdown.ts';
import { throwIfAnyFailed, type PlanningOptions } from '../execution/prepare-plan.ts';
import { resolveModel } from '../runs/user-models/load.ts';
import { executeSweep, planSweep } from '../sweeps/execute.ts';
import { loadSweep } from '../sweeps/load.ts';

/** Runs the sweep that a file describes, prints its ranking, and writes its table and plot. */
export async function runSweepCommand(
  file: string,
  options: PlanningOptions & { out: string; model?: string },
): Promise<void> {
  const model = options.model && (await resolveModel(options.model));
  const planned = await planSweep(await loadSweep(file, model), options);
  if (options.downloadOnly) return;
  const name = `sweep-${parse(file).name}`;
  if (options.dryRun) return console.log(`write   ${join(options.out, name)}.*`);
  const { output } = await executeSweep(planned, { ...options, name });
  console.log(renderMarkdown(output));
  throwIfAnyFailed(planned.plan);
}
