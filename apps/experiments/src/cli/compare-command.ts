import { join } from 'node:path';
import { BENCHMARKS } from '@aspectgraph/datasets';
import { loadExperimentConfigs } from '../artifacts/load.ts';
import { renderMarkdown } from '../artifacts/output/markdown.ts';
import { writeOutput } from '../artifacts/output/write.ts';
import { parseOverrides } from '../config/settings.ts';
import { executePlan } from '../execution/execute.ts';
import { preparePlan, throwIfAnyFailed, type PlanningOptions } from '../execution/prepare-plan.ts';
import { buildComparison } from '../reporting/comparison.ts';
import { collectExampleSentences } from '../runs/example-sentences.ts';
import { openResources } from '../runs/resources.ts';
import { prepareDirectory } from '../runs/store.ts';
import { resolveModel } from '../runs/user-models/load.ts';

/** One seed gives no variance over seeds, and with two, Student's t makes the interval too wide to be useful. */
const MIN_DEFAULT_SEED_COUNT = 3;

/** Trains two models, each a name or a file, on the same seeds, and prints the first one's scores minus the second's. */
export async function runCompareCommand(
  references: [string, string],
  options: PlanningOptions & { out: string },
): Promise<void> {
  const { out, log } = options;
  const models = await Array.fromAsync(references, resolveModel);
  if (models[0] === models[1]) {
    throw new Error(`Both arguments are the model "${models[0]}". To compare its settings, use a table or a sweep.`);
  }
  const grid = { datasets: [BENCHMARKS[0]], rows: models.map((model) => ({ label: '{model}', model, settings: {} })) };
  const plan = await preparePlan([grid], options, {
    overrides: parseOverrides(options.set ?? [], models),
    resources: openResources(options),
    exampleSentences: collectExampleSentences(loadExperimentConfigs()),
    minSeedCount: MIN_DEFAULT_SEED_COUNT,
  });
  const stem = join(out, `compare-${models.join('-')}`);
  if (options.downloadOnly) return;
  if (options.dryRun) return console.log(`write   ${stem}.*`);
  await prepareDirectory(out, '--out');
  await executePlan(plan, log);
  // Dropping the seeds on which a model failed would bias the comparison in its favor.
  throwIfAnyFailed(plan);

  const [first, second] = plan.grids[0].runs.map((cells) =>
    cells.map((runs) => runs.flatMap(({ record }) => record ?? [])),
  );
  const output = buildComparison(
    first.map((records, index) => [records, second[index]]),
    { preset: plan.preset.name, overrides: plan.overrides },
  );
  const extensions = await writeOutput(stem, output);
  console.log(renderMarkdown(output));
  log(`Wrote ${stem}.{${extensions.join(',')}}`);
}
