import { meanAndStd } from '@aspectgraph/metrics';
import type { Scores } from '../../runs/record.ts';
import type { Cell, SelectionSplit } from './results.ts';

/** A statistic over the runs of a cell, formatted with fixed decimals. The field names are CSV columns. */
export interface Estimate {
  mean: string | undefined;
  /** Undefined for fewer than two runs. */
  std: string | undefined;
  runs: number;
  published: string | undefined;
}

/** Computes the mean and the sample standard deviation of `values`, which has one value per run. */
export function computeEstimate(
  values: number[],
  { published, decimals }: { published?: number; decimals: number },
): Estimate {
  const summary = values.length > 0 ? meanAndStd(values) : undefined;
  return {
    mean: summary?.mean.toFixed(decimals),
    std: summary?.std?.toFixed(decimals),
    runs: values.length,
    published: published?.toFixed(2),
  };
}

/** Estimates a cell's test score for `metric`, in percent. */
export function estimateScore(
  { records, published }: Cell,
  metric: keyof Scores,
  selectionSplit?: SelectionSplit,
): Estimate {
  const scores = records.map(({ test, bestOnTest }) => 100 * (selectionSplit === 'test' ? bestOnTest : test)[metric]);
  return computeEstimate(scores, { published: published[metric], decimals: 2 });
}

/** Formats as `82.10 ± 0.52 (83.44)`, or as `82.10 ± 0.52 n=3 (83.44)` with `showRunCount`. */
export function formatEstimate({ mean, std, runs, published }: Estimate, { showRunCount = false } = {}): string {
  return [mean ?? 'no run', std && `± ${std}`, showRunCount && runs > 0 && `n=${runs}`, published && `(${published})`]
    .filter(Boolean)
    .join(' ');
}

/** Returns the rounded mean, so that cells that look equal tie. It is negated if `lowerIsBetter`. */
export function getRankingValue({ mean }: Estimate, { lowerIsBetter = false } = {}): number | undefined {
  return mean === undefined ? undefined : Number(mean) * (lowerIsBetter ? -1 : 1);
}
