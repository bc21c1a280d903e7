import { pluralize } from '@aspectgraph/messages';
import { renderPage } from '@aspectgraph/viz';
import { h, type Child } from 'hastscript';
import type { ClaimsSummary } from '../claims/summary.ts';
import { getFileStem, type ExperimentConfig } from '../../artifacts/load.ts';
import { getAllNotes, type Output } from '../../artifacts/output/output.ts';
import { COMMAND } from '../../common/paths.ts';
import type { CollectedResults } from '../results/collect.ts';
import { hasOverrides, formatHeading } from '../results/sections.ts';
import { renderFigure, renderCollapsed, renderNotes, renderTable } from './html.ts';
import { renderRuns } from './runs.ts';
import { STYLE } from './style.ts';

export interface ReportOptions {
  configs: ExperimentConfig[];
  /** For each config that needs no runs, its output or the error message from building it. */
  untrained: Map<ExperimentConfig, Output | string>;
  /** A sentence that names the source of the records. */
  origin: string;
}

interface Variant {
  heading?: string;
  output: Output;
  /** Whether its runs differ from their preset. */
  differsFromPreset?: boolean;
}

/** Renders the claims, then each table and figure, or the command that produces a missing one. */
export async function renderReport(collected: CollectedResults, options: ReportOptions): Promise<string> {
  const { configs, untrained, origin } = options;
  const entries = configs.map((config) => {
    const untrainedOutput = untrained.get(config);
    const variants =
      typeof untrainedOutput === 'object' ? [{ output: untrainedOutput }] : getVariants(config, collected);
    return {
      config,
      variants,
      reason: typeof untrainedOutput === 'string' ? untrainedOutput : undefined,
    };
  });
  const contents = entries.map(({ config, variants }) =>
    h('li', [
      h('a', { href: `#${getFileStem(config)}` }, config.title),
      variants.length === 0 ? h('span.muted', ' (missing)') : undefined,
    ]),
  );
  const sections: Child[] = [];
  for (const { config, variants, reason } of entries) {
    const command = h('code', `${COMMAND} ${config.id}`);
    const body =
      variants.length > 0
        ? [h('p.muted', 'Its command: ', command), ...(await renderVariants(variants))]
        : [h('p', `Missing. ${reason ?? 'Its runs or measurements have not been made.'} To fill it: `, command)];
    sections.push(h('section', { id: getFileStem(config) }, h('h2', config.title), ...body));
  }
  const availableCount = entries.filter(({ variants }) => variants.length > 0).length;
  const content = [
    h('p.muted', [origin, ...collected.notes].join(' ')),
    h('section#claims', h('h2', "The papers' claims"), ...(await renderClaims(collected.claims))),
    h('nav', h('h2', `Tables and figures: ${availableCount} of ${entries.length}`), h('ul', contents)),
    ...sections,
    h('section#runs', h('h2', 'Runs'), ...renderRuns(collected.sections)),
  ] as Child;
  // The only raw nodes are figures, whose text Vega has escaped.
  return renderPage(content, { title: 'HyperABSA and HGNN: what reproduces', style: STYLE, allowRawNodes: true });
}

function getVariants(config: ExperimentConfig, { sections, times }: CollectedResults): Variant[] {
  const variants = sections.flatMap((section) =>
    section.artifacts
      .filter((artifact) => artifact.config === config)
      .map((artifact) => ({ ...artifact, heading: formatHeading(section), differsFromPreset: hasOverrides(section) })),
  );
  // Otherwise every trial of a sweep would reappear in each table that contains the full model.
  const distinctVariants = variants.filter(({ differsFromPreset, coveredBy }) => !(differsFromPreset && coveredBy));
  return [
    ...(distinctVariants.length > 0 ? distinctVariants : variants),
    ...times.filter((artifact) => artifact.config === config),
  ];
}

/** Variants that differ from their preset are collapsed, except for the first variant. */
async function renderVariants(variants: Variant[]): Promise<Child[]> {
  const expanded: Child[] = [];
  const collapsed: Child[] = [];
  for (const [index, { heading, output, differsFromPreset }] of variants.entries()) {
    const content = output.chart
      ? [await renderFigure(output.chart), renderCollapsed('Its numbers', renderTable(output))]
      : [renderTable(output)];
    const part = h('div', heading && h('h3', heading), ...content, renderNotes(getAllNotes(output)));
    (differsFromPreset && index > 0 ? collapsed : expanded).push(part);
  }
  return collapsed.length > 0
    ? [...expanded, renderCollapsed(`With other settings: ${pluralize(collapsed.length, 'version')}`, ...collapsed)]
    : expanded;
}

async function renderClaims({ headlines, figure: chart, verdicts, details }: ClaimsSummary): Promise<Child[]> {
  const getClassName = (text: string): string | undefined => /^(holds|reversed)\b/i.exec(text)?.[0].toLowerCase();
  const renderOutput = (output: Output): Child[] => [renderTable(output, getClassName), renderNotes(output.notes)];
  const lists = headlines.flatMap(({ verdict, items }) => [
    h('dt', { className: getClassName(verdict) }, verdict),
    ...items.map((item) => h('dd', item)),
  ]);
  return [
    h('dl', lists),
    chart && (await renderFigure(chart)),
    ...(verdicts ? [h('h3', verdicts.title), ...renderOutput(verdicts)] : []),
    ...details.flatMap((output, index) =>
      index === 0 && !verdicts
        ? [h('h3', output.title), ...renderOutput(output)]
        : [renderCollapsed(output.title, ...renderOutput(output))],
    ),
  ];
}
