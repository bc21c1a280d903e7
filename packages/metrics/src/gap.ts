import jStat from 'jstat';
import { checkLabels, checkList, checkSameLength, type Label } from './checks.ts';
import { resampleScores, type ResampledScores } from './resample.ts';
import { mean, meanAndStd } from './summary.ts';

const MAX_RESAMPLES = 100_000;
const P_VALUE_TOLERANCE = 1e-9;

/** One seed's runs of two systems. A run is a prediction for each item, and a system with several scores their mean. */
export interface PairedRuns<L extends Label> {
  first: ArrayLike<L>[];
  second: ArrayLike<L>[];
}

export interface GapOptions {
  /** For each item, its sentence. A sentence's items are resampled together. Default: one item per sentence. */
  sentences?: ArrayLike<Label>;
  /** If false, the two systems' runs of one seed are independent, and the seeds get Welch's t. Default: true. */
  paired?: boolean;
  level?: number;
  resamples?: number;
  /** The seed of the resampling. */
  seed?: number;
}

export interface Gap {
  /** The first system's score minus the second's, as a mean over the seeds. */
  gap: number;
  /** Undefined for one seed, which gives no estimate of the variance over seeds. */
  interval?: [low: number, high: number];
  /** Estimates of the gap's variance. Those over `seeds` and over `sentences` both include the `shared` one. */
  variance?: { seeds: number; sentences: number; shared: number };
  /** Of the variance over seeds. */
  degreesOfFreedom?: number;
}

/**
 * The gaps in accuracy and macro F1 between two systems, with intervals over both seeds and test sentences.
 * Sentences are bootstrapped. Seeds get Student's t, because a bootstrap of three or five is far too narrow.
 */
export function scoreGaps<L extends Label>(
  gold: ArrayLike<L>,
  seeds: PairedRuns<L>[],
  { sentences, paired = true, level = 0.95, resamples = 2000, seed = 0 }: GapOptions = {},
): Record<keyof ResampledScores, Gap> {
  checkRuns(gold, seeds);
  const groups = sentences ?? Array.from(gold, (_, item) => item);
  checkLabels('sentences', groups);
  checkSameLength('gold', gold, 'sentences', groups);
  if (!(level > 0 && level < 1)) throw new RangeError(`level must be between 0 and 1, but is ${level}`);
  if (!Number.isInteger(resamples) || resamples < 2 || resamples > MAX_RESAMPLES) {
    throw new RangeError(`resamples must be an integer from 2 to ${MAX_RESAMPLES}, but is ${resamples}`);
  }

  const runs = [...new Set(seeds.flatMap(({ first, second }) => [...first, ...second]))];
  const scores = resampleScores(runs, { gold, sentences: groups, resamples, seed });
  const computeGap = (metric: keyof ResampledScores): Gap => {
    const computeScores = (system: ArrayLike<L>[]): Float64Array =>
      averageLists(system.map((run) => scores[runs.indexOf(run)][metric]));
    const firstScores = seeds.map(({ first }) => computeScores(first));
    const secondScores = seeds.map(({ second }) => computeScores(second));
    const samples = paired
      ? [firstScores.map((seedScores, index) => seedScores.map((score, draw) => score - secondScores[index][draw]))]
      : [firstScores, secondScores.map((seedScores) => seedScores.map((score) => -score))];
    return summarizeGaps(samples, level);
  };
  return { accuracy: computeGap('accuracy'), macroF1: computeGap('macroF1') };
}

/**
 * The gap is the sum of the means of the independent `samples`, which have the same seed count. `sample[seed][0]` is on
 * the test set itself, and the rest are on its resamples.
 */
function summarizeGaps(samples: Float64Array[][], level: number): Gap {
  const sampleMeans = samples.map(averageLists);
  const meanGaps = sampleMeans[0].map((_, draw) => sum(sampleMeans.map((means) => means[draw])));
  const gap = meanGaps[0];
  const seedCount = samples[0].length;
  if (seedCount < 2) return { gap };
  const seedVariances = samples.map((sample) => computeVariance(sample.map((values) => values[0])) / seedCount);
  const residualVariances = samples.map((sample, index) =>
    mean(
      sample.map((values) =>
        computeVariance(values.map((value, draw) => value - sampleMeans[index][draw]).subarray(1)),
      ),
    ),
  );
  const variance = {
    seeds: sum(seedVariances),
    sentences: computeVariance(meanGaps.subarray(1)),
    // The interaction of seeds and sentences is part of both other variances.
    shared: sum(residualVariances) / (seedCount - 1),
  };
  // Welch–Satterthwaite degrees of freedom. For one sample, they are seedCount − 1.
  const effectiveSampleCount = variance.seeds ** 2 / sum(seedVariances.map((value) => value ** 2)) || 1;
  const degreesOfFreedom = effectiveSampleCount * (seedCount - 1);
  const halfWidth = computeHalfWidth(variance, degreesOfFreedom, level);
  return { gap, interval: [gap - halfWidth, gap + halfWidth], variance, degreesOfFreedom };
}

/**
 * The two-sided p-value of a gap of zero: one minus the level at which the gap's interval ends at zero. So it is below
 * 0.05 exactly when the 95% interval excludes zero. Undefined for a gap without a variance.
 */
export function computeGapPValue({ gap, variance, degreesOfFreedom }: Gap): number | undefined {
  if (!variance || degreesOfFreedom === undefined) return undefined;
  let [low, high] = [0, 1];
  while (high - low > P_VALUE_TOLERANCE) {
    const middle = (low + high) / 2;
    if (computeHalfWidth(variance, degreesOfFreedom, 1 - middle) < Math.abs(gap)) high = middle;
    else low = middle;
  }
  return high;
}

function computeHalfWidth(variance: NonNullable<Gap['variance']>, degreesOfFreedom: number, level: number): number {
  const t = jStat.studentt.inv((1 + level) / 2, degreesOfFreedom);
  const z = jStat.normal.inv((1 + level) / 2, 0, 1);
  // Banerjee's sum gives each variance its own quantile. Neither source alone ever gives a wider interval.
  const bySeeds = t ** 2 * variance.seeds;
  const bySentences = z ** 2 * variance.sentences;
  return Math.sqrt(Math.max(bySeeds + bySentences - z ** 2 * variance.shared, bySeeds, bySentences));
}

function averageLists(lists: Float64Array[]): Float64Array {
  return lists[0].map((_, index) => mean(lists.map((list) => list[index])));
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function computeVariance(values: ArrayLike<number>): number {
  return (meanAndStd(values).std as number) ** 2;
}

function checkRuns(gold: ArrayLike<Label>, seeds: PairedRuns<Label>[]): void {
  checkLabels('gold', gold);
  checkList('seeds', seeds);
  seeds.forEach((pair, index) => {
    for (const side of ['first', 'second'] as const) {
      checkList(`seeds[${index}].${side}`, pair[side]);
      pair[side].forEach((run, position) => {
        const name = `seeds[${index}].${side}[${position}]`;
        checkLabels(name, run, gold[0]);
        checkSameLength('gold', gold, name, run);
      });
    }
  });
}
