import { h, type Child } from 'hastscript';
import type { TopLevelSpec } from 'vega-lite';
import { renderSvg } from '../../artifacts/output/chart.ts';
import type { Output } from '../../artifacts/output/output.ts';

/** A longer text gets a minimum column width, so that a narrow screen scrolls the table instead of compressing it. */
const LONG_TEXT_LENGTH = 24;

/** Renders `chart` as inline SVG, in a raw node. */
export async function renderFigure(chart: TopLevelSpec): Promise<Child> {
  return h('figure', { tabIndex: 0 }, { type: 'raw', value: await renderSvg(chart) } as unknown as Child);
}

/** Renders an output's grid. `getClassName` returns an optional CSS class for a text cell. */
export function renderTable(
  { grid, textColumnCount }: Pick<Output, 'grid' | 'textColumnCount'>,
  getClassName?: (text: string) => string | undefined,
): Child {
  const [headings, ...rows] = grid;
  const renderRow = (tag: string, cells: string[]): Child =>
    h(
      'tr',
      cells.map((text, column) => {
        const classes =
          column < textColumnCount
            ? [text.length > LONG_TEXT_LENGTH && 'long', getClassName?.(text)]
            : ['number', / [([]/.test(text) && 'paired'];
        return h(tag, { className: classes.filter(Boolean).join(' ') || undefined }, text);
      }),
    );
  const body = rows.map((cells) => renderRow('td', cells));
  return h('.table', { tabIndex: 0 }, h('table', h('thead', renderRow('th', headings)), h('tbody', ...body)));
}

/** Renders `sentences` as a list in a small font. */
export function renderNotes(sentences: string[]): Child {
  const items = sentences.map((sentence) => h('li', sentence));
  return items.length > 0 ? h('ul.notes', items) : undefined;
}

/** Renders `content` in a collapsed `details` element. */
export function renderCollapsed(summary: string, ...content: Child[]): Child {
  return h('details', h('summary', summary), ...content);
}
