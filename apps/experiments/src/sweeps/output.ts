import { pluralize } from '@aspectgraph/messages';
import { groups } from 'd3-array';
import type { Output } from '../artifacts/output/output.ts';
import { getProvenance } from '../artifacts/output/provenance.ts';
import { describeCommand } from '../artifacts/shared/notes.ts';
import { joinDistinct, formatPercent } from '../common/format.ts';
import { describeSettings, type SettingValues } from '../common/setting-values.ts';
import { getModelTitle } from '../runs/models/naming.ts';
import { plotSweep } from './plot.ts';
import type { RankedConfiguration, Summary } from './rank.ts';
import { getSearchSpace, type CheckedSweep } from './schema.ts';

const METRIC_NAMES = { macroF1: 'macro F1', accuracy: 'accuracy' };

/** The values that the plan resolved for a sweep. */
export interface SweepContext {
  preset: string;
  overrides: SettingValues;
  datasets: string[];
  seeds: number[];
}

/** Builds the ranking's table and plot. */
export function buildSweepOutput(sweep: CheckedSweep, ranking: RankedConfiguration[], context: SweepContext): Output {
  const names = Object.keys(getSearchSpace(sweep));
  const metric = METRIC_NAMES[sweep.metric];
  const records = ranking.flatMap((configuration) => configuration.records);
  const datasets = context.datasets.join(', ');
  const model = joinDistinct(records.map(getModelTitle), '; ') || sweep.model;
  const title = sweep.title ?? `A sweep of ${names.join(', ')}`;
  const search = sweep.random
    ? `${pluralize(ranking.length, 'distinct configuration')} from ${pluralize(sweep.random.trials, 'random trial')} with seed ${sweep.random.seed}`
    : `A grid of ${pluralize(ranking.length, 'configuration')}`;
  const { encoder, hardware, backend } = getProvenance(records);
  const runs = context.datasets.length * context.seeds.length;
  const command = `${describeCommand(context)} Seeds: ${context.seeds.join(', ')}.`;
  return {
    title,
    grid: [
      ['Rank', ...names, `Validation ${metric}`, `Test ${metric}`, 'Runs'],
      ...ranking.map((configuration) => [
        String(configuration.rank ?? getStatus(configuration)),
        ...names.map((name) => String(configuration.settings[name])),
        formatSummary(configuration.validation),
        formatSummary(configuration.test),
        configuration.rank ? String(runs) : `${configuration.records.length} of ${runs}`,
      ]),
    ],
    textColumnCount: 1 + names.length,
    rankingValues: ranking.map(({ rank, validation }) => [rank ? validation?.mean : undefined]),
    notes: [
      `${search}, of ${model} on ${datasets}.`,
      `Ranked by ${metric} on validation, in percent: the mean over seeds and datasets, ± the deviation between seeds. ` +
        'The test scores play no part in the ranking.',
      command,
      ...(records.length > 0 ? [`Encoder: ${encoder}. Hardware: ${hardware}. Backend: ${backend}.`] : []),
      ...describeFailures(ranking),
    ],
    data: ranking.map((configuration) => ({
      rank: configuration.rank,
      status: getStatus(configuration),
      ...Object.fromEntries(Object.entries(configuration.settings).map(([name, value]) => [name, toCsvValue(value)])),
      // Settings share these columns, and one is called `metric`.
      score: sweep.metric,
      validationMean: formatOptionalPercent(configuration.validation?.mean),
      validationStd: formatOptionalPercent(configuration.validation?.std),
      testMean: formatOptionalPercent(configuration.test?.mean),
      testStd: formatOptionalPercent(configuration.test?.std),
      runs: configuration.records.length,
      failedRuns: configuration.failures.length,
      reason: joinDistinct(
        configuration.failures.map(({ reason }) => reason),
        ' | ',
      ),
      datasets,
      preset: context.preset,
      overrides: describeSettings(context.overrides),
    })),
    chart: plotSweep(ranking, {
      space: getSearchSpace(sweep),
      title: { text: title, subtitle: [`${model} on ${datasets}`, command] },
      score: `Validation ${metric} (%)`,
    }),
  };
}

function getStatus({ rank, records }: RankedConfiguration): string {
  if (rank) return 'complete';
  return records.length > 0 ? 'incomplete' : 'failed';
}

function describeFailures(ranking: RankedConfiguration[]): string[] {
  const lines = ranking.flatMap(({ settings, failures }) =>
    groups(failures, ({ reason }) => reason).map(([reason, runs]) => {
      const runLabels = runs.map(({ dataset, seed }) => `${dataset}, seed ${seed}`).join('; ');
      return `Failed with ${describeSettings(settings)} (${runLabels}): ${reason}`;
    }),
  );
  return lines.length > 0 ? ['A failed run is in no mean, and its configuration has no rank.', ...lines] : [];
}

function formatSummary(summary?: Summary): string {
  if (!summary) return 'no run';
  return `${formatPercent(summary.mean)}${summary.std === undefined ? '' : ` ± ${formatPercent(summary.std)}`}`;
}

function formatOptionalPercent(score?: number): string | undefined {
  return score === undefined ? undefined : formatPercent(score);
}

function toCsvValue(value: SettingValues[string]): string | number {
  return typeof value === 'number' ? value : String(value);
}
