import { range } from 'd3-array';
import seedrandom from 'seedrandom';
import { hashJson } from '../common/hash.ts';
import type { SettingValues } from '../common/setting-values.ts';
import { getBounds, type CheckedSweep, type Dimension } from './schema.ts';

/** Keeps a sampled value short enough to copy into `--set`. */
const SIGNIFICANT_DIGITS = 3;

/** Returns a sweep's distinct configurations: the values of the settings that it varies. */
export function expandSweep({ grid = {}, random }: Pick<CheckedSweep, 'grid' | 'random'>): SettingValues[] {
  if (!random) {
    return Object.entries(grid).reduce<SettingValues[]>(
      (partial, [name, values]) =>
        partial.flatMap((settings) => values.map((value) => ({ ...settings, [name]: value }))),
      [{}],
    );
  }
  // Each setting has its own generator, so adding trials or a setting does not change the other samples.
  const samples = Object.entries(random.space).map(([name, dimension]) => {
    const next = seedrandom(`${random.seed} ${name}`);
    return range(random.trials).map(() => [name, getQuantileValue(dimension, next())] as const);
  });
  const trials = range(random.trials).map((trial) => Object.fromEntries(samples.map((values) => values[trial])));
  return [...new Map(trials.map((settings) => [hashJson(settings), settings])).values()];
}

/** Returns the value at a quantile in [0, 1). */
function getQuantileValue(dimension: Dimension, quantile: number): SettingValues[string] {
  if (Array.isArray(dimension)) return dimension[Math.floor(quantile * dimension.length)];
  const [low, high] = getBounds(dimension);
  if ('integer' in dimension) return low + Math.floor(quantile * (high - low + 1));
  const exact = 'uniform' in dimension ? low + quantile * (high - low) : low * (high / low) ** quantile;
  // A narrow range, such as 0.998 to 0.999, needs more digits.
  const digits = SIGNIFICANT_DIGITS + Math.max(0, Math.floor(Math.log10(Math.abs(high) / (high - low))));
  return Math.min(high, Math.max(low, Number(exact.toPrecision(digits))));
}
