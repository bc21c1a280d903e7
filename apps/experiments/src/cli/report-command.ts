import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileAtomically } from '@aspectgraph/files';
import { getErrorMessage, pluralize } from '@aspectgraph/messages';
import { isTrained, getFileStem, needsInput, type ExperimentConfig } from '../artifacts/load.ts';
import type { Output } from '../artifacts/output/output.ts';
import { COMMAND, IN_CHECKOUT } from '../common/paths.ts';
import { loadPresets, type Preset } from '../config/presets.ts';
import { createPlan } from '../execution/planning/plan.ts';
import { loadClaims } from '../reporting/claims/load.ts';
import { renderReport, type ReportOptions } from '../reporting/report/page.ts';
import { collectResults, type ResultsInput } from '../reporting/results/collect.ts';
import { readCommitted } from '../reporting/results/committed.ts';
import { openResources } from '../runs/resources.ts';
import { prepareDirectory, readRecords } from '../runs/store.ts';
import { readTiming } from '../runs/timing.ts';
import { buildFromPlan } from './artifact-command.ts';

export interface ReportCommandOptions {
  store: string;
  out: string;
  /** Read the project's own records instead of the store. */
  committed?: boolean;
  dataDir?: string;
  log: (line: string) => void;
}

/** Writes `report.html` from the existing records, and prints the verdicts. It trains and downloads nothing. */
export async function runReportCommand(configs: ExperimentConfig[], options: ReportCommandOptions): Promise<void> {
  const { store, out, committed, log } = options;
  const corruptionErrors: string[] = [];
  const input = committed ? await readCommitted(configs) : await readStoredResults(configs, options, corruptionErrors);
  for (const problem of corruptionErrors) log(`${problem}. It is left out.`);
  const collected = collectResults(input);
  if (corruptionErrors.length > 0)
    collected.notes.push(`Left out: ${pluralize(corruptionErrors.length, 'damaged file')}.`);
  if (collected.sections.length === 0) {
    throw new Error(
      `There are no runs to report in ${store}. Train some, as with "${COMMAND} all --preset demo", or name another ` +
        `--store.${IN_CHECKOUT ? ` "${COMMAND} report --committed" reports the project's own runs.` : ''}`,
    );
  }
  await prepareDirectory(out, '--out');

  const untrained: ReportOptions['untrained'] = new Map();
  for (const config of configs) {
    if (isTrained(config) || needsInput(config, 'timing')) continue;
    const output = await buildUntrained(config, collected.sections[0].preset, options).catch(getErrorMessage);
    if (output) untrained.set(config, output);
  }
  const origin = committed ? "From the project's own records." : 'From the runs in your store.';
  const path = join(out, 'report.html');
  await writeFileAtomically(path, await renderReport(collected, { configs, untrained, origin }));
  for (const { verdict, items } of collected.claims.headlines) console.log([verdict, ...items].join('\n  '));
  log(`${collected.notes.join(' ')}\nWrote ${path}`);
}

/** Reads the store's records, and the timing files in `out`. */
async function readStoredResults(
  configs: ExperimentConfig[],
  options: ReportCommandOptions,
  corruptionErrors: string[],
): Promise<ResultsInput> {
  const timings = configs
    .filter((config) => needsInput(config, 'timing'))
    .map((config) => join(options.out, `${getFileStem(config)}.json`))
    .filter((path) => existsSync(path))
    .map(readTiming);
  const records = await readRecords(options.store, (problem) => corruptionErrors.push(problem));
  return { configs, presets: loadPresets(), claims: loadClaims(configs), records, timings };
}

/** Builds a config that needs no runs, using only cached data and an installed backend. */
async function buildUntrained(
  config: Parameters<typeof buildFromPlan>[0],
  preset: Preset,
  { store, dataDir }: ReportCommandOptions,
): Promise<Output | undefined> {
  const log = (): void => undefined;
  const resources = openResources({ dataDir, dryRun: true, log });
  const plan = await createPlan(
    [{ datasets: 'datasets' in config ? config.datasets : [], rows: [] }],
    { preset: preset.name, overrides: {}, store },
    { presets: [preset], resources, log },
  );
  const [grid] = plan.grids;
  const missingNames = grid.datasets.filter(({ test }) => test.length === 0).map(({ name }) => name);
  if (missingNames.length > 0)
    throw new Error(`It needs data that has not been downloaded: ${missingNames.join(', ')}.`);
  return buildFromPlan(config, { plan, grid, overrides: {}, resources, encoderErrors: new Map() });
}
