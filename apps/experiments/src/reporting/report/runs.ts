import { pluralize } from '@aspectgraph/messages';
import { groups } from 'd3-array';
import { h, type Child } from 'hastscript';
import { formatRunStatistics } from '../../artifacts/output/run-text.ts';
import { formatRowLabel, getModelTitle } from '../../runs/models/naming.ts';
import { formatHeading, type Section } from '../results/sections.ts';
import { renderCollapsed, renderNotes, renderTable } from './html.ts';

const NOTES = [
  'Scores are accuracy / macro F1 in percent. "Validation" and "Test" are at the epoch that is best on validation.',
  '"Best on test" is at the epoch that is best on the test split itself, so it is optimistic.',
  '"Peak GB" is the peak resident memory of the process up to the end of that run.',
];

/** Renders a collapsed list of each section's runs, with a table for each model. */
export function renderRuns(sections: Section[]): Child[] {
  const lists = sections.map((section) =>
    renderCollapsed(
      `${formatHeading(section)}: ${pluralize(section.runs.length, 'run')}`,
      ...groups(section.runs, ({ record }) => getModelTitle(record)).flatMap(([title, runs]) => [
        h('h3', title),
        renderTable({ grid: buildRunGrid(runs), textColumnCount: 2 }),
      ]),
    ),
  );
  return [renderNotes(NOTES), ...lists];
}

function buildRunGrid(runs: Section['runs']): string[][] {
  const lines = runs.map(({ record, row }): Record<string, string> => {
    const { dataset, seed } = record.spec;
    const label = row ? formatRowLabel(row.label, [record]) : 'none';
    return {
      Row: label,
      Data: dataset,
      Seed: String(seed),
      ...formatRunStatistics(record),
      Key: record.key.slice(0, 8),
    };
  });
  // Runs differ in their statistics: a run without a cutoff has no final ρ.
  const headings = lines
    .map((line) => Object.keys(line))
    .reduce((longest, keys) => (keys.length > longest.length ? keys : longest));
  return [headings, ...lines.map((line) => headings.map((heading) => line[heading] ?? ''))];
}
