import { sum } from 'd3-array';
import { renderMarkdownTable } from './markdown.ts';
import type { RunRecord, Scores } from '../../runs/record.ts';
import { describeSettings, type SettingValues } from '../../common/setting-values.ts';
import { getProvenance } from './provenance.ts';
import { formatPercent } from '../../common/format.ts';

/** Formats a run's statistics, keyed by column heading. Scores are accuracy / macro F1. */
export function formatRunStatistics(record: RunRecord): Record<string, string> {
  const { epochs, bestEpoch } = record;
  const { learned } = epochs[epochs.length - 1];
  return {
    'Best epoch': `${bestEpoch + 1} of ${epochs.length}`,
    Validation: formatScores(record.validation),
    Test: formatScores(record.test),
    'Best on test': formatScores(record.bestOnTest),
    ...('rho' in record.spec.settings && {
      'Final ρ / λ': ['rho', 'lambda']
        .map((name) => Number(learned[name] ?? record.spec.settings[name]).toFixed(3))
        .join(' / '),
    }),
    'Tokens/s': (sum(epochs, ({ tokens }) => tokens) / sum(epochs, ({ seconds }) => seconds)).toFixed(0),
    Minutes: (record.seconds / 60).toFixed(1),
    'Peak GB': (record.peakResidentBytes / 1e9).toFixed(2),
  };
}

/** Renders the output of the `run` command: provenance, epochs and scores. */
export function renderRun(record: RunRecord, command: { preset: string; overrides: SettingValues }): string {
  const { spec } = record;
  const { encoder, hardware, backend } = getProvenance([record]);
  const formatFields = (fields: Record<string, string>): string =>
    Object.entries(fields)
      .filter(([, value]) => value !== '')
      .map(([name, value]) => `${name.padEnd(14)}${value}`)
      .join('\n');
  const epochs = record.epochs.map(({ loss, validation, test, seconds }, index) => [
    String(index + 1),
    loss.toFixed(4),
    formatScores(validation),
    formatScores(test),
    seconds.toFixed(1),
  ]);
  return [
    formatFields({
      Run: `${spec.model} on ${spec.dataset}, seed ${spec.seed}`,
      Preset: command.preset,
      Overrides: describeSettings(command.overrides),
      Encoder: encoder,
      Vectors: record.vectors ?? '',
      Settings: describeSettings(spec.settings),
      Hardware: hardware,
      Backend: backend,
    }),
    renderMarkdownTable([['Epoch', 'Loss', 'Validation', 'Test', 'Seconds'], ...epochs], 0),
    formatFields(formatRunStatistics(record)),
    'Scores are accuracy / macro F1, in percent. The result is "Test", at the epoch that is best on validation.\n',
  ].join('\n\n');
}

function formatScores({ accuracy, macroF1 }: Scores): string {
  return `${formatPercent(accuracy)} / ${formatPercent(macroF1)}`;
}
