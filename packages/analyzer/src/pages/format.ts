import stringWidth from 'string-width';

export const formatPercent = new Intl.NumberFormat('en', { style: 'percent' }).format;

const graphemeSegmenter = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** Truncates `text` to `columns` monospace columns. An emoji or an ideograph occupies two. */
export function truncateToWidth(text: string, columns: number): string {
  if (stringWidth(text) <= columns) return text;
  let prefix = '';
  for (const { segment } of graphemeSegmenter.segment(text)) {
    if (stringWidth(prefix + segment) >= columns) break;
    prefix += segment;
  }
  return `${prefix}…`;
}
