// Fits a table to the narrowest common text width, the 345 pt of LaTeX's `article`. Widths are estimates in em.
import { least, max, sum } from 'd3-array';
import type { Output } from './output.ts';

/** A font size in pt, with the table's maximum width, its padding on each side of a column, and a float's line count. */
const NORMAL_FONT = { size: 8, leading: 9.5, tableWidth: 40, columnPadding: 0.6, floatLineCount: 47 };
export const SMALL_FONT = { size: 7, leading: 8, tableWidth: 43, columnPadding: 0.35, floatLineCount: 60 };
export type LatexFont = typeof NORMAL_FONT;

/** What bold digits add to a cell. */
const BOLD_WIDTH = 0.35;
/** A longer word in a wrapped cell can break. */
export const MAX_WORD_LENGTH = 18;
const WORD_PATTERN = new RegExp(` ?\\S{1,${MAX_WORD_LENGTH}}`, 'g');

/** From widest to narrowest: where a numeric cell such as `82.10 ± 0.52 n=3 (83.44)` breaks into lines. */
const CELL_BREAKS = [undefined, /(?<!n=\d+) (?=n=|\()/, / (?=±|n=|\()/];

export interface LatexLayout {
  font: LatexFont;
  /** The lines of each cell of the grid. */
  cells: string[][][];
  /** By column, the width at which its text wraps. Undefined if it does not wrap. */
  wrapWidths: (number | undefined)[];
  /** By row, the estimated number of lines. */
  lineCounts: number[];
  /** The estimated width in excess of the text width. */
  overflow: number;
}

/** Returns the layout with the larger font if it needs no line break, and otherwise the shortest one that fits. */
export function computeLatexLayout(table: Output): LatexLayout {
  const plain = createLayout(table, NORMAL_FONT, undefined);
  if (plain.overflow === 0 && plain.wrapWidths.every((width) => width === undefined)) return plain;
  const candidates = CELL_BREAKS.map((cellBreak) => createLayout(table, SMALL_FONT, cellBreak));
  return least(candidates, (a, b) => a.overflow - b.overflow || sum(a.lineCounts) - sum(b.lineCounts)) ?? plain;
}

function createLayout({ grid, textColumnCount }: Output, font: LatexFont, cellBreak: RegExp | undefined): LatexLayout {
  const cells = grid.map((row, rowIndex) =>
    row.map((text, column) => {
      if (column < textColumnCount || !cellBreak) return [text];
      return rowIndex === 0 ? text.split(/(?<=\s|[a-z]-)(?=\S)/).map((line) => line.trim()) : text.split(cellBreak);
    }),
  );
  const columnLines = grid[0].map((_, column) => cells.flatMap((row) => row[column]));
  const naturalWidths = columnLines.map(
    (lines, column) => (max(lines, estimateWidth) ?? 0) + (column < textColumnCount ? 0 : BOLD_WIDTH),
  );
  const minWidths = columnLines.map((lines, column) => {
    if (column >= textColumnCount) return naturalWidths[column];
    const words = lines.flatMap((line) => line.match(WORD_PATTERN) ?? []);
    return max(words, estimateWidth) ?? 0;
  });
  const spareWidth = font.tableWidth - 2 * font.columnPadding * (minWidths.length - 1) - sum(minWidths);
  // As in a browser's automatic table layout, a column's share of `spareWidth` is proportional to what it lacks.
  const share = Math.max(0, spareWidth) / (sum(naturalWidths) - sum(minWidths));
  const wrapWidths = naturalWidths.map((width, column) =>
    share < 1 && width > minWidths[column] ? minWidths[column] + share * (width - minWidths[column]) : undefined,
  );
  const lineCounts = cells.map(
    (row) => max(row, (lines, column) => sum(lines, (line) => countLines(line, wrapWidths[column]))) ?? 1,
  );
  return { font, cells, wrapWidths, lineCounts, overflow: Math.max(0, -spareWidth) };
}

/** The number of lines of `text`, wrapped greedily at `wrapWidth`. */
export function countLines(text: string, wrapWidth = Infinity): number {
  let lineCount = 1;
  let lineWidth = 0;
  for (const wordWidth of (text.match(WORD_PATTERN) ?? []).map(estimateWidth)) {
    const startsLine = lineWidth > 0 && lineWidth + wordWidth > wrapWidth;
    if (startsLine) lineCount++;
    lineWidth = (startsLine ? 0 : lineWidth) + wordWidth;
  }
  return lineCount;
}

/** Approximates Computer Modern's character widths, mostly from above. */
function estimateWidth(text: string): number {
  return sum(text, (character) => {
    if (/[ .,:;'!il[\]-]/.test(character)) return 0.32;
    if (/[()fjrstI]/.test(character)) return 0.39;
    if (/[\dacegoz/]/.test(character)) return 0.5;
    if (/[MW%]/.test(character)) return 1;
    return /[a-ln-vxy]/.test(character) ? 0.56 : 0.8;
  });
}
