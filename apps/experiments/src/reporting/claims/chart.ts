import { COLORS } from '@aspectgraph/viz';
import type { TopLevelSpec } from 'vega-lite';
import type { ChartTitle } from '../../artifacts/output/chart.ts';
import { VERDICTS, type Finding } from './test-claim.ts';

const NO_VERDICT = 'one seed';
const PUBLISHED = 'published';
const MARKS = {
  holds: { color: COLORS.blue, shape: 'triangle-right' },
  reversed: { color: COLORS.vermilion, shape: 'triangle-left' },
  'within noise': { color: COLORS.darkGray, shape: 'circle' },
  [NO_VERDICT]: { color: '#aaaaaa', shape: 'square' },
  [PUBLISHED]: { color: COLORS.green, shape: 'diamond' },
};
/** Symmetric log, so that one gap of 20 points does not hide gaps of 1 point. */
const SCALE = { type: 'symlog', constant: 2, padding: 12 } as const;
const TICKS = [-50, -20, -10, -5, -2, 0, 2, 5, 10, 20, 50];
/** An upper estimate in pixels. Vega's own estimate would leave a third of the label area empty. */
const CHARACTER_WIDTH = 6;
const PANELS = [
  ['accuracy', 'Gap in accuracy (points)'],
  ['macroF1', 'Gap in macro F1 (points)'],
] as const;

/** Draws one line per finding, under its `label`: the measured gap with its interval, and the published gap. */
export function createGapChart(findings: (Finding & { label: string[] })[], title: ChartTitle): TopLevelSpec {
  const kinds = [...(findings.some(({ accuracy }) => accuracy.verdict) ? VERDICTS : [NO_VERDICT]), PUBLISHED];
  const styles = kinds.map((kind) => MARKS[kind as keyof typeof MARKS]);
  const kind = { field: 'kind', type: 'nominal', legend: { symbolSize: 110 } } as const;
  const color = { ...kind, scale: { domain: kinds, range: styles.map(({ color }) => color) } };
  const shape = { ...kind, scale: { domain: kinds, range: styles.map((style) => style.shape) } };
  // Rounded, so that the figure's stamp does not depend on floating-point error.
  const round = (value?: number): number | undefined => value && Number(value.toFixed(2));
  return {
    title,
    spacing: 24,
    hconcat: PANELS.map(([metric, heading], panel) => {
      const lines = findings.map((finding, line) => ({ line, ...finding[metric] }));
      const measuredGaps = lines.map(({ line, measured: gap, interval, verdict = NO_VERDICT }) => ({
        line,
        kind: verdict,
        gap: round(gap),
        low: round(interval?.[0] ?? gap),
        high: round(interval?.[1] ?? gap),
      }));
      const published = lines
        .filter((entry) => entry.published !== undefined)
        .map(({ line, published: gap }) => ({ line, kind: PUBLISHED, gap: round(gap) }));
      const x = { type: 'quantitative', title: heading, scale: SCALE, axis: { values: TICKS } } as const;
      const labels = {
        labelExpr: `${JSON.stringify(findings.map(({ label }) => label))}[datum.value]`,
        labelLimit: 0,
        labelFontSize: 12,
        labelOffset: -7,
        labelAlign: 'left' as const,
        labelPadding: CHARACTER_WIDTH * Math.max(...findings.flatMap(({ label }) => label.map(({ length }) => length))),
      };
      const y = {
        field: 'line',
        type: 'ordinal',
        title: null,
        axis: { ticks: false, domain: false, grid: true, ...(panel === 0 ? labels : { labels: false }) },
      } as const;
      return {
        width: 260,
        height: { step: 38 },
        layer: [
          { data: { values: [{ gap: 0 }] }, mark: 'rule', encoding: { x: { field: 'gap', ...x } } },
          {
            data: { values: measuredGaps },
            mark: { type: 'rule', strokeWidth: 2 },
            encoding: { y, x: { field: 'low', ...x }, x2: { field: 'high' }, color },
          },
          ...[measuredGaps, published].map((values) => ({
            data: { values },
            mark: {
              type: 'point',
              filled: true,
              size: 110,
              opacity: 1,
              yOffset: values === measuredGaps ? 0 : 10,
            } as const,
            encoding: { y, x: { field: 'gap', ...x }, color, shape },
          })),
        ],
      };
    }),
  };
}
