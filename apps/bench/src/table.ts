import { markdownTable } from 'markdown-table';
import { isTraining, type Case } from './cases.ts';
import type { Comparison, Summary } from './compare.ts';

/** One case against one peer. */
export interface Result extends Case, Comparison {
  encoder: string;
  precision: string;
  against: string;
  /** The fraction of the measured peak rate that our encoder's dense layers account for. */
  shareOfCeiling?: number;
}

function formatSummary({ median, low, high }: Summary, digits: number): string {
  const [middle, ...ends] = [median, low, high].map((value) =>
    value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits }),
  );
  return low === high ? middle : `${middle} (${ends.join('–')})`;
}

/** The results as a Markdown table of medians, each with its range. */
export function renderTable(results: readonly Result[]): string {
  const rows = results.map(({ work, size, length, precision, against, ours, peer, ratio, rounds, shareOfCeiling }) => {
    const unit = work === 'one-text' ? 's' : isTraining(work) ? 'tokens/s' : 'aspects/s';
    return [
      `${work}, ${size}${length === 'long' ? ', long' : ''}, ${precision}`,
      against,
      unit,
      ...[ours, peer].map((runner) =>
        unit === 's' ? formatSummary(runner.seconds, 2) : formatSummary(runner.perSecond, 0),
      ),
      formatSummary(ratio, 2),
      shareOfCeiling === undefined ? '' : `${Math.round(100 * shareOfCeiling)}%`,
      [ours, peer].map(({ peakBytes }) => (peakBytes / 1e9).toFixed(2)).join(' / '),
      String(rounds),
    ];
  });
  const header = ['Case', 'Against', 'Unit', 'Ours', 'Peer', 'Ratio', 'Of peak', 'Peak GB', 'Rounds'];
  return markdownTable([header, ...rows], { align: [...'lllrrrrrr'] });
}

/** A line for each result of the narrow encoder, with the host's work in one step. */
export function describeHostWork(results: readonly Result[]): string[] {
  const lines = results.flatMap(({ work, size, hostWork }) => {
    if (size !== 'narrow' || !hostWork) return [];
    const { calls, handles, uploads, readBacks } = hostWork;
    return `${work}, one step. C calls: ${calls}, tensor handles: ${handles}, uploads: ${uploads}, read-backs: ${readBacks}.`;
  });
  return [...new Set(lines)];
}
