import type { Element } from 'hast';
import { h, type Child } from 'hastscript';
import { getLabelStyle } from './label-style.ts';

/** Renders the color swatch of `label` followed by `name`, so that color is never the only cue. */
export function renderLabel(labels: readonly string[], label: string, name: Child = h('bdi', label)): Element {
  return h('span', { title: label }, h('span.swatch', { style: getLabelStyle(labels, label) }), name);
}

/** Renders a bar that fills `fraction` of its container, divided in proportion to the sizes of `parts`. */
export function renderBar(fraction: number, parts: { size: number; style?: string }[] = [{ size: 1 }]): Element {
  const spans = parts.filter(({ size }) => size > 0);
  return h(
    'div.bar',
    { style: `width:${(100 * fraction).toFixed(1)}%` },
    spans.map(({ size, style = '' }) => h('span', { style: `flex-grow:${size};${style}` })),
  );
}

/** Renders a table row with `name`, a bar for `value` in [0, 1], and `valueText`. */
export function renderGaugeRow(name: Child, value: number, valueText: string, style?: string): Element {
  return h('tr', [
    h('th', { scope: 'row' }, name),
    h('td.gauge', renderBar(value, [{ size: 1, style }])),
    h('td.number', valueText),
  ]);
}
