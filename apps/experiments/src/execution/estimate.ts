import { describeBackend, useBackend, type BackendChoice } from '@aspectgraph/backends';
import { formatDuration } from '@aspectgraph/command-line/progress';
import { splitDataset, type Dataset, type Sentence } from '@aspectgraph/datasets';
import { resolveWordVectors } from '@aspectgraph/encoders/vector-files';
import { getErrorMessage, pluralize } from '@aspectgraph/messages';
import { groups, least, sort, sum } from 'd3-array';
import { getDefaultSettings } from '../config/settings.ts';
import { NO_ENCODER } from '../runs/models/model.ts';
import { parseModelName, MODELS } from '../runs/models/registry.ts';
import type { Resources } from '../runs/resources.ts';
import { measureThroughput } from './measure-times.ts';
import type { Plan, PlannedRun } from './planning/plan.ts';

/** An encoder on a CPU takes about a second for each batch, so it gets the `slow` count. */
const TIMED_BATCH_COUNTS = { slow: 1, fast: 6 };

/** Seconds per unit of a run's `work`. */
export interface Rates {
  training: number;
  scoring: number;
}

/** The estimated duration of a run, or the reason why there is none. */
export type TimeEstimate =
  { seconds: number; unavailableReason?: undefined } | { seconds?: undefined; unavailableReason: string };

interface EstimateContext {
  /** Opened with `dryRun`. */
  resources: Resources;
  log: (line: string) => void;
}

/** Estimates the runs that have no record, by timing each model with each encoder. It fetches and writes nothing. */
export async function estimatePlan(
  { runs, backend }: Plan,
  context: EstimateContext,
): Promise<Map<PlannedRun, TimeEstimate>> {
  const estimates = new Map<PlannedRun, TimeEstimate>();
  const pending = runs.filter(({ record }) => !record);
  for (const run of pending) {
    if (run.dataset.train.length === 0)
      estimates.set(run, { unavailableReason: `${run.dataset.name} is not downloaded` });
  }
  const measurable = pending.filter((run) => !estimates.has(run));
  for (const [, similarRuns] of groups(measurable, getTimingGroup)) {
    try {
      const rates = await measureRates(least(similarRuns, countChangedSettings) ?? similarRuns[0], backend, context);
      for (const run of similarRuns) estimates.set(run, { seconds: estimateRunSeconds(run, rates) });
    } catch (error) {
      for (const run of similarRuns) estimates.set(run, { unavailableReason: getErrorMessage(error) });
    }
  }
  return estimates;
}

/** Returns the time to train a run, and to evaluate it on the validation and test splits after each epoch. */
export function estimateRunSeconds({ dataset, spec, work }: PlannedRun, rates: Rates): number {
  const { train, validation, test } = splitDataset(dataset, { seed: spec.seed });
  const getFraction = (sentences: Sentence<string>[]): number =>
    countCharacters(sentences) / countCharacters(dataset.train);
  const scoredWork = (work / Number(spec.settings.trainShare ?? 1)) * (getFraction(validation) + getFraction(test));
  return rates.training * work * getFraction(train) + rates.scoring * scoredWork;
}

/** Returns lines for the total, for each model and encoder, and for the runs that have no estimate. */
export function describeEstimates(estimates: Map<PlannedRun, TimeEstimate>, backend?: BackendChoice): string[] {
  const estimated = [...estimates].filter(([, { unavailableReason }]) => unavailableReason === undefined);
  const unestimated = [...estimates].filter(([, { unavailableReason }]) => unavailableReason !== undefined);
  const formatTotal = (entries: typeof estimated): string =>
    `${formatDuration(1000 * sum(entries, ([, { seconds }]) => seconds))} for ${pluralize(entries.length, 'run')}`;
  return [
    ...(backend && estimated.length > 0
      ? [`Estimate: ${formatTotal(estimated)}, from steps timed in one process with ${describeBackend(backend)}`]
      : []),
    ...groups(estimated, ([run]) => getTimingGroup(run)).map(
      ([group, entries]) => `  ${group}: ${formatTotal(entries)}`,
    ),
    ...groups(unestimated, ([, { unavailableReason }]) => unavailableReason).map(([unavailableReason, entries]) => {
      const groupNames = [...new Set(entries.map(([run]) => getTimingGroup(run)))].join('; ');
      return `No estimate for ${pluralize(entries.length, 'run')} (${groupNames}): ${unavailableReason}`;
    }),
  ];
}

function getTimingGroup({ spec, sources: { encoder, vectors } }: PlannedRun): string {
  return `${spec.model} with ${encoder === NO_ENCODER ? vectors : encoder}`;
}

function countChangedSettings({ spec }: PlannedRun): number {
  const defaults = getDefaultSettings(parseModelName(spec.model));
  return Object.entries(spec.settings).filter(([name, value]) => defaults[name] !== value).length;
}

/** Times the run on a few sentences, to avoid parsing and encoding a whole dataset. */
async function measureRates(
  run: PlannedRun,
  backend: BackendChoice | undefined,
  context: EstimateContext,
): Promise<Rates> {
  if (!backend) throw new Error("they train on a queue's workers, and only this machine can be timed");
  if (backend.location === undefined) throw new Error(`${backend.backend} is not installed`);
  const { resources, log } = context;
  const cachedResources: Resources = {
    ...resources,
    async getEncoder(name) {
      const files = await resources.getEncoder(name);
      if (!files.folder) throw new Error(`${name} is not downloaded`);
      return files;
    },
    getWordVectors: (file) => resolveWordVectors(file, { convert: false }),
  };
  const batchCount =
    backend.device === 'cpu' && run.sources.encoder !== NO_ENCODER ? TIMED_BATCH_COUNTS.slow : TIMED_BATCH_COUNTS.fast;
  const dataset = createTimingDataset(run.dataset, batchCount * Number(run.spec.settings.batchSize));
  const settings = { ...run.resolvedSettings, epochs: 1, trainShare: 1 };
  const prepared = await MODELS[parseModelName(run.spec.model)].prepare(settings, dataset, cachedResources);
  log(`Timing ${getTimingGroup(run)}`);
  await useBackend(backend);
  const { epochSeconds, inferenceSeconds } = await measureThroughput(prepared);
  return { training: epochSeconds / prepared.work, scoring: inferenceSeconds / prepared.work };
}

/** Returns a dataset whose splits all consist of the `size` training sentences nearest to the mean length. */
function createTimingDataset(dataset: Dataset, size: number): Dataset {
  const labeled = dataset.train.filter(({ aspects }) => aspects.length > 0);
  const meanLength = countCharacters(labeled) / labeled.length;
  const sentences = sort(labeled, ({ text }) => Math.abs(text.length - meanLength)).slice(0, size);
  return { ...dataset, train: sentences, validation: sentences, test: sentences };
}

function countCharacters(sentences: Sentence<string>[]): number {
  return sum(sentences, ({ text }) => text.length);
}
