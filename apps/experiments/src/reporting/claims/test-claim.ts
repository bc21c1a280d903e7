import { scoreGaps } from '@aspectgraph/metrics';
import { greatest, mean, sort } from 'd3-array';
import { getCells, type Cell, type Results } from '../../artifacts/shared/results.ts';
import { hasMixedSplits } from '../../artifacts/shared/splits.ts';
import type { RunRecord, Scores } from '../../runs/record.ts';
import type { Claim } from './load.ts';

export const VERDICTS = ['holds', 'reversed', 'within noise'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** A score difference in points. `measured` needs one seed, and `interval` and `verdict` need two. */
export interface GapEstimate {
  published?: number;
  measured?: number;
  interval?: [low: number, high: number];
  verdict?: Verdict;
  /** Which side of `published` the whole interval is on. Undefined if the interval contains it. */
  versusPublished?: 'below' | 'above';
}

/** The result of testing a claim on one dataset. */
export interface Finding extends Record<keyof Scores, GapEstimate> {
  claim: Claim;
  dataset: string;
  /** The pairs that were compared. */
  pairs: [favored: Cell, other: Cell][];
  seeds: number[];
  /** Whether the runs of each seed share their validation split. If not, the interval treats the sides as independent. */
  paired: boolean;
  runs: RunRecord[];
}

/**
 * Returns a finding for each dataset on which both rows of a pair have run with the same seed. It uses the pairs with
 * the most seeds, so that scores do not influence which rows are compared.
 */
export function testClaim(claim: Claim, results: Results): Finding[] {
  return results.columns.flatMap((column) => {
    const cells = getCells(results).filter((cell) => cell.column === column);
    const availablePairs = claim.pairs.flatMap((rows): Finding['pairs'] => {
      const [favored, other] = rows.map(({ id }) => cells.find(({ row }) => row.id === id));
      return favored && other ? [[favored, other]] : [];
    });
    const seeds = greatest(availablePairs.map(getSharedSeeds), ({ length }) => length) ?? [];
    if (seeds.length === 0) return [];
    const pairs = availablePairs.filter((pair) => seeds.every((seed) => getSharedSeeds(pair).includes(seed)));
    const bySeed = seeds.map((seed) => {
      const [first, second] = [0, 1].map((side) =>
        pairs.flatMap((pair) => pair[side].records.filter(({ spec }) => spec.seed === seed)),
      );
      return { first, second };
    });
    const runs = [...new Set(bySeed.flatMap(({ first, second }) => [...first, ...second]))];
    const paired = !bySeed.some(({ first, second }) => hasMixedSplits([...first, ...second]));
    const finding = { claim, dataset: column.name, pairs, seeds, paired, runs };
    return [{ ...finding, ...estimateGaps(bySeed, finding) }];
  });
}

/** Returns the published gaps of a claim without runs, on the first dataset that has them. */
export function createFindingWithoutRuns(claim: Claim): Finding {
  const findings = claim.table.datasets.map((name): Finding => {
    const columns = [{ name, official: true }];
    const pairs = claim.pairs.map(
      (rows) => getCells({ columns, rows: rows.map((row) => ({ ...row, records: [[]] })) }) as [Cell, Cell],
    );
    const [accuracy, macroF1] = (['accuracy', 'macroF1'] as const).map((metric) => computePublishedGap(pairs, metric));
    return { claim, dataset: name, pairs, seeds: [], paired: true, runs: [], accuracy, macroF1 };
  });
  return findings.find(({ accuracy }) => accuracy.published !== undefined) ?? findings[0];
}

function getSharedSeeds([favored, other]: [Cell, Cell]): number[] {
  const getSeeds = ({ records }: Cell): number[] => records.map(({ spec }) => spec.seed);
  return sort(getSeeds(favored).filter((seed) => getSeeds(other).includes(seed)));
}

function computePublishedGap(pairs: Finding['pairs'], metric: keyof Scores): Pick<GapEstimate, 'published'> {
  const gaps = pairs.map(([favored, other]) => (favored.published[metric] ?? NaN) - (other.published[metric] ?? NaN));
  return gaps.some(Number.isNaN) ? {} : { published: mean(gaps) };
}

function estimateGaps(
  bySeed: Record<'first' | 'second', RunRecord[]>[],
  { runs, pairs, paired }: Pick<Finding, 'runs' | 'pairs' | 'paired'>,
): Record<keyof Scores, GapEstimate> {
  const tests = runs.map(getSortedPredictions);
  const [{ aspects, gold, sentences }] = tests;
  const mismatchedRun = runs.find((_, index) => tests[index].aspects !== aspects);
  if (mismatchedRun) {
    const keys = [runs[0], mismatchedRun].map(({ key }) => key.slice(0, 16)).join(' and ');
    throw new Error(
      `The records ${keys} have the same data checksum but different test aspects. Remove the incorrect record.`,
    );
  }
  const getPredictions = (side: RunRecord[]): number[][] => side.map((run) => tests[runs.indexOf(run)].predicted);
  const gaps = scoreGaps(
    gold,
    bySeed.map(({ first, second }) => ({ first: getPredictions(first), second: getPredictions(second) })),
    // A single seed has no interval, so it uses the minimum number of resamples.
    { sentences, paired, resamples: bySeed.length > 1 ? undefined : 2 },
  );
  const toEstimate = (metric: keyof Scores): GapEstimate => {
    const { gap, interval } = gaps[metric];
    const estimate = { ...computePublishedGap(pairs, metric), measured: 100 * gap };
    if (!interval) return estimate;
    const [low, high] = interval.map((end) => 100 * end);
    const { published = NaN } = estimate;
    return {
      ...estimate,
      interval: [low, high],
      verdict: low > 0 ? 'holds' : high < 0 ? 'reversed' : 'within noise',
      versusPublished: high < published ? 'below' : low > published ? 'above' : undefined,
    };
  };
  return { accuracy: toEstimate('accuracy'), macroF1: toEstimate('macroF1') };
}

/** Sorts the test predictions canonically, because models order a sentence's aspects differently. */
function getSortedPredictions({
  predictions,
}: RunRecord): Record<'sentences' | 'gold' | 'predicted', number[]> & { aspects: string } {
  const lines = [...predictions].sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2] || a[3] - b[3]);
  const getColumn = (index: number): number[] => lines.map((line) => line[index]);
  return {
    sentences: getColumn(0),
    gold: getColumn(3),
    predicted: getColumn(4),
    aspects: [0, 1, 2, 3].map(getColumn).join(),
  };
}
