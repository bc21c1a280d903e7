import { inspect } from 'node:util';
import { meanAndStd } from '@aspectgraph/metrics';
import { checkChoice } from './checks.ts';
import { checkMerges, type Merge } from './merges.ts';

export const CUTOFF_VARIANTS = ['minimum', 'elbow', 'fallback'] as const;
export type CutoffVariant = (typeof CUTOFF_VARIANTS)[number];

export interface CutoffOptions {
  /** ρ in (0, 1]: the fraction of the merges, counted from the last, in the window. */
  rho?: number;
  /** λ > 0: how many standard deviations the fallback lies above the mean height. */
  lambda?: number;
  /** The lower of elbow and fallback (Algorithm 1), or one alone. With no elbow, each takes the fallback. */
  variant?: CutoffVariant;
}

export interface Cutoff {
  threshold: number;
  /** The rule that gave the threshold. */
  rule: 'elbow' | 'fallback';
}

/** Algorithm 1 with the ρ and λ of HyperABSA's Appendix E. */
export const DEFAULT_CUTOFF: Readonly<Required<CutoffOptions>> = Object.freeze({
  rho: 0.3,
  lambda: 0.75,
  variant: 'minimum',
});

// ε: accelerations no larger than this do not indicate an elbow.
const EPSILON = 1e-6;

/** The height at which to cut a dendrogram: HyperABSA's acceleration-fallback criterion (Section 3.3, Algorithm 1). */
export function adaptiveCutoff(
  merges: readonly Merge[],
  { rho = DEFAULT_CUTOFF.rho, lambda = DEFAULT_CUTOFF.lambda, variant = DEFAULT_CUTOFF.variant }: CutoffOptions = {},
): Cutoff {
  if (!(Number.isFinite(rho) && rho > 0 && rho <= 1)) {
    throw new RangeError(`rho must be a number above 0 and at most 1, but is ${inspect(rho)}`);
  }
  if (!(Number.isFinite(lambda) && lambda > 0)) {
    throw new RangeError(`lambda must be a finite number above 0, but is ${inspect(lambda)}`);
  }
  checkChoice('variant', variant, CUTOFF_VARIANTS);
  checkMerges(merges);
  if (merges.length === 0) return { threshold: 0, rule: 'fallback' };

  const r = Math.max(1, Math.floor(rho * merges.length)); // Eq. 2
  const windowHeights = merges.slice(-r).map(([, , height]) => height);
  // The mean of equal heights is exact here. Any smaller threshold would exclude all of those merges.
  const { mean, std = 0 } = meanAndStd(windowHeights, { population: true });
  const fallback = mean + lambda * std; // Eq. 5
  const elbow = variant === 'fallback' ? undefined : findElbowHeight(windowHeights);
  return elbow !== undefined && (variant === 'elbow' || elbow <= fallback) // Eq. 6
    ? { threshold: elbow, rule: 'elbow' }
    : { threshold: fallback, rule: 'fallback' };
}

/** δ_j*: the first of the three heights with the largest acceleration, unless the window is short or linear. */
function findElbowHeight(heights: number[]): number | undefined {
  if (heights.length <= 3) return undefined;
  const kappa = heights.slice(2).map((height, j) => height - 2 * heights[j + 1] + heights[j]); // Eq. 3
  if (kappa.every((value) => Math.abs(value) <= EPSILON)) return undefined;
  return heights[kappa.reduce((best, value, j) => (value > kappa[best] ? j : best), 0)]; // Eq. 4
}
