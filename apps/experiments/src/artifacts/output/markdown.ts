import { markdownTable } from 'markdown-table';
import { getAllNotes, type Output } from './output.ts';

/** Renders a heading, the optional `image`, the table and its notes. The result is also printed to the terminal. */
export function renderMarkdown(output: Output, { level = 1, image = '' } = {}): string {
  const title = escapeMarkdown(output.title);
  return [
    `${'#'.repeat(level)} ${title}`,
    ...(image ? [`![${title}](${encodeURI(image)})`] : []),
    renderMarkdownTable(output.grid, output.textColumnCount),
    `${getAllNotes(output)
      .map((note) => `- ${escapeMarkdown(note)}`)
      .join('\n')}\n`,
  ].join('\n\n');
}

/**
 * Renders `rows` as a Markdown table. The first `textColumnCount` columns are left-aligned, the others right-aligned.
 */
export function renderMarkdownTable(rows: string[][], textColumnCount: number): string {
  return markdownTable(
    rows.map((row) => row.map(escapeMarkdown)),
    { align: rows[0].map((_, column) => (column < textColumnCount ? 'l' : 'r')) },
  );
}

/** Escapes `text` as a single line of literal Markdown. */
export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<>|~&$#]/g, '\\$&').replace(/\s+/g, ' ');
}
