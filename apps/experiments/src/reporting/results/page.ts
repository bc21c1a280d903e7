import type { TopLevelSpec } from 'vega-lite';
import { buildArtifact } from '../../artifacts/build.ts';
import { getFileStem, type ExperimentConfig } from '../../artifacts/load.ts';
import { escapeMarkdown, renderMarkdown } from '../../artifacts/output/markdown.ts';
import type { ClaimsSummary } from '../claims/summary.ts';
import type { Artifact, CollectedResults } from './collect.ts';
import { mergePresetResults } from './merge.ts';
import { buildOverview } from './overview.ts';
import { hasOverrides } from './sections.ts';

const GUIDE = `\`pnpm exp results\` generates this page from the records in \`experiments/records/\`. \`pnpm exp report --committed\`
adds each run, the settings, the runs that differ from their preset, and the gaps that rest on one seed. The
[presets](experiments.md#presets) and the [intervals](methods.md#the-interval-of-a-gap) have their own pages.
`;

/** The path prefix of each table's figure, relative to the page's directory. */
export const FIGURE_PREFIX = 'figures/results-';
/** The README embeds this figure. */
export const CLAIMS_FIGURE = 'figures/claims.svg';

export interface ResultsPage {
  markdown: string;
  /** By path relative to the page's directory. */
  figures: Map<string, TopLevelSpec>;
}

/** Builds the results page: an overview, the claims, and one table or figure for each of `configs` that has results. */
export function buildResultsPage(collected: CollectedResults, configs: ExperimentConfig[]): ResultsPage {
  const { claims, notes } = collected;
  const figures: ResultsPage['figures'] = new Map(claims.figure ? [[CLAIMS_FIGURE, claims.figure]] : []);
  const artifacts = configs.flatMap((config) => selectArtifact(config, collected) ?? []);
  const tables = artifacts.map(({ config, output }) => {
    const image = output.chart && `${FIGURE_PREFIX}${getFileStem(config)}.svg`;
    if (image && output.chart) figures.set(image, output.chart);
    return renderMarkdown({ ...output, settingNotes: [] }, { level: 3, image });
  });
  const parts = [
    '# Results\n',
    ...buildOverview(collected).map((paragraph) => `${escapeMarkdown(paragraph)}\n`),
    GUIDE,
    ...renderClaims(claims),
    '## Tables and figures\n',
    `A row or a dataset with no record is left out. ${escapeMarkdown(notes.join(' '))}\n`,
    ...tables,
  ];
  return { markdown: parts.join('\n'), figures };
}

/** Merges the presets' tables of scores into one. For any other kind, selects the first preset that has results. */
function selectArtifact(config: ExperimentConfig, { sections, times }: CollectedResults): Artifact | undefined {
  const variants = sections
    .filter((section) => !hasOverrides(section))
    .flatMap(({ artifacts }) => artifacts.find((artifact) => artifact.config === config) ?? []);
  if (config.kind !== 'scores' || variants.length < 2) {
    return variants.at(0) ?? times.find((artifact) => artifact.config === config);
  }
  return { config, output: buildArtifact(config, mergePresetResults(variants.map(({ results }) => results))) };
}

function renderClaims({ headlines, figure, verdicts }: ClaimsSummary): string[] {
  const lists = headlines.map(({ verdict, items }) =>
    [`- **${verdict}**`, ...items.map((item) => `  - ${escapeMarkdown(item)}`)].join('\n'),
  );
  return [
    "## The papers' claims\n",
    `${lists.join('\n')}\n`,
    ...(figure ? [`![Our gap and the published gap for each claim](${CLAIMS_FIGURE})\n`] : []),
    ...(verdicts ? [renderMarkdown(verdicts, { level: 3 })] : []),
  ];
}
