import { groups } from 'd3-array';
import { testClaim, createFindingWithoutRuns } from '../claims/test-claim.ts';
import type { Claim } from '../claims/load.ts';
import { summarizeClaims, type ClaimsSummary, type CommandFinding } from '../claims/summary.ts';
import { isTrained, needsInput, type ExperimentConfig, type TrainedConfig } from '../../artifacts/load.ts';
import type { Preset } from '../../config/presets.ts';
import { buildArtifact } from '../../artifacts/build.ts';
import { getRecords, type Results } from '../../artifacts/shared/results.ts';
import type { Output } from '../../artifacts/output/output.ts';
import type { RunRecord } from '../../runs/record.ts';
import type { Timing } from '../../runs/timing.ts';
import { selectRecords } from './records.ts';
import { groupIntoSections, type Section } from './sections.ts';
import { buildResults } from './tables.ts';

/** The input of the results page and the report. */
export interface ResultsInput {
  configs: ExperimentConfig[];
  presets: Preset[];
  claims: Claim[];
  records: RunRecord[];
  timings: Timing[];
}

/** A table or figure, built from the available records or timings. */
export interface Artifact {
  config: ExperimentConfig;
  output: Output;
  /** Another table in the same section that displays all of this one's runs. */
  coveredBy?: ExperimentConfig;
}

export interface CollectedResults {
  claims: ClaimsSummary;
  sections: (Section & { artifacts: (Artifact & Table)[] })[];
  times: Artifact[];
  /** Notes on which records were used. */
  notes: string[];
}

export interface Table {
  config: TrainedConfig;
  results: Results;
}

/** Tests the claims and builds each section's tables and figures, from the records and timings. */
export function collectResults({
  configs,
  presets,
  claims,
  records: allRecords,
  timings,
}: ResultsInput): CollectedResults {
  const { records, notes } = selectRecords(allRecords, presets);
  const trained = configs.filter(isTrained);
  const sections = groupIntoSections(records, trained, presets).map((section) => ({
    section,
    tables: trained.flatMap((config) => buildResults(config, section, records).map((results) => ({ config, results }))),
  }));
  return {
    claims: testClaims(
      claims,
      sections.flatMap(({ tables }) => tables),
    ),
    sections: sections.map(({ section, tables }) => ({
      ...section,
      artifacts: tables.map((table) => buildSectionArtifact(table, tables)),
    })),
    times: configs
      .filter((config) => needsInput(config, 'timing'))
      .flatMap((config) =>
        timings
          .filter(({ id }) => id === config.id)
          .map((timing) => ({ config, output: buildArtifact(config, timing) })),
      ),
    notes,
  };
}

function buildSectionArtifact(table: Table, tables: Table[]): Artifact & Table {
  const { config, results } = table;
  const output = buildArtifact(config, results);
  const rowsWithoutRuns = config.rows
    .filter(({ id }) => !results.rows.some((row) => row.id === id))
    .map(({ id }) => id);
  if (rowsWithoutRuns.length > 0) {
    output.notes.push(`Rows with no run, which are left out: ${rowsWithoutRuns.join(', ')}.`);
  }
  const runs = getRecords(results);
  // Of two tables with the same runs, the earlier covers the later.
  const covering = tables.find((other, index) => {
    if ((config.kind !== 'scores' && config.kind !== 'sweep') || other.config.kind !== 'scores') return false;
    // An ablation never covers a paper's main table.
    if (other.config.comparison && !config.comparison) return false;
    const otherRuns = getRecords(other.results);
    return (
      runs.every((run) => otherRuns.includes(run)) && (otherRuns.length > runs.length || index < tables.indexOf(table))
    );
  });
  return { config, results, output, coveredBy: covering?.config };
}

function testClaims(claims: Claim[], tables: Table[]): ClaimsSummary {
  const getFindings = (claim: Claim): CommandFinding[] => {
    const claimFindings = tables
      .filter(({ config }) => config.id === claim.table.id)
      .flatMap(({ results }) =>
        testClaim(claim, results).map((finding) => ({
          ...finding,
          preset: results.preset,
          overrides: results.overrides,
        })),
      );
    // Runs that two presets share produce one finding.
    return groups(claimFindings, ({ runs }) => runs.map(({ key }) => key).join()).map(([, [first]]) => first);
  };
  const findings = claims.flatMap((claim) => {
    const claimFindings = getFindings(claim);
    return claimFindings.length > 0 ? claimFindings : [createFindingWithoutRuns(claim)];
  });
  const pairFindings = claims
    .filter(({ pairs }) => pairs.length > 1)
    .flatMap((claim) => claim.pairs.flatMap((pair) => getFindings({ ...claim, pairs: [pair] })));
  return summarizeClaims(findings, pairFindings);
}
