import { pluralize } from '@aspectgraph/messages';
import { COLORS } from '@aspectgraph/viz';
import type { TopLevelSpec } from 'vega-lite';
import type { ChartTitle } from '../artifacts/output/chart.ts';
import type { RankedConfiguration } from './rank.ts';
import { getBounds, type Dimension } from './schema.ts';

const COLUMN_COUNT = 3;
const PANEL = { width: 230, height: 190 };
/** Axis labels are rotated if their total length exceeds this. */
const MAX_UNROTATED_LENGTH = 32;

const KINDS = {
  best: { label: 'The best', color: COLORS.vermilion, shape: 'diamond' },
  complete: { label: 'Another configuration', color: COLORS.blue, shape: 'circle' },
  incomplete: { label: 'With a failed run, unranked', color: COLORS.darkGray, shape: 'cross' },
};

/** Plots a panel for each varied setting, with a point for each configuration. Returns nothing if no run finished. */
export function plotSweep(
  ranking: RankedConfiguration[],
  { space, title, score }: { space: Record<string, Dimension>; title: ChartTitle; score: string },
): TopLevelSpec | undefined {
  // The best is drawn last, on top.
  const points = ranking.toReversed().flatMap(({ settings, validation, rank }) => {
    const kind = rank === undefined ? KINDS.incomplete : rank === 1 ? KINDS.best : KINDS.complete;
    return validation ? [{ settings, score: 100 * validation.mean, kind: kind.label }] : [];
  });
  if (points.length === 0) return undefined;
  const kinds = Object.values(KINDS).filter(({ label }) => points.some(({ kind }) => kind === label));
  const domain = kinds.map(({ label }) => label);
  const missingCount = ranking.length - points.length;
  const remarks =
    missingCount > 0 ? [`Not shown: ${pluralize(missingCount, 'configuration')} whose runs all failed.`] : [];
  return {
    title: { ...title, subtitle: [...title.subtitle, ...remarks] },
    columns: COLUMN_COUNT,
    resolve: { scale: { y: 'shared' } },
    concat: Object.entries(space).map(([name, dimension], index) => ({
      ...PANEL,
      data: {
        values: points.map(({ settings, ...point }) => ({
          ...point,
          value: Array.isArray(dimension) ? String(settings[name]) : settings[name],
        })),
      },
      mark: { type: 'point', filled: true, size: 80, opacity: 0.85 },
      encoding: {
        x: { field: 'value', title: name, ...createAxis(dimension) },
        y: {
          field: 'score',
          type: 'quantitative',
          title: index % COLUMN_COUNT === 0 ? score : null,
          scale: { zero: false, padding: 8 },
        },
        color: { field: 'kind', type: 'nominal', scale: { domain, range: kinds.map(({ color }) => color) } },
        shape: { field: 'kind', type: 'nominal', scale: { domain, range: kinds.map(({ shape }) => shape) } },
      },
    })),
  };
}

function createAxis(dimension: Dimension): { type: 'ordinal' | 'quantitative'; scale: object; axis: object } {
  if (Array.isArray(dimension)) {
    const domain = dimension.map(String);
    const labelAngle = domain.join(' ').length > MAX_UNROTATED_LENGTH ? -35 : 0;
    return {
      type: 'ordinal',
      scale: { domain },
      axis: { labelAngle, labelOverlap: labelAngle !== 0 && domain.length > 20 },
    };
  }
  const scale = {
    domain: getBounds(dimension),
    type: 'logUniform' in dimension ? 'log' : 'linear',
    nice: false,
    padding: 8,
  };
  if ('integer' in dimension) return { type: 'quantitative', scale, axis: { format: 'd', tickMinStep: 1 } };
  return { type: 'quantitative', scale, axis: { format: 'logUniform' in dimension ? '~e' : '~g', labelSeparation: 4 } };
}
