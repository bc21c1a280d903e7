import { CONFIGS, getConfig, makeHgnnRecord, makeRecord, PRESETS } from '../../../test/support.ts';
import { collectResults } from './collect.ts';
import { buildResultsPage } from './page.ts';

const CONFIG_SUBSET = ['hyperabsa/table2', 'hgnn/table3', 'hgnn/figure4'].map(getConfig);
const PAPER_RUN = { preset: 'paper', encoder: 'large' };

function buildPage(...records) {
  const collected = collectResults({ configs: CONFIG_SUBSET, presets: PRESETS, claims: [], records, timings: [] });
  const { markdown, figures } = buildResultsPage(collected, CONFIG_SUBSET);
  return { markdown: markdown.replace(/ +/g, ' '), figures };
}

test("the presets share one table, without the runs that differ from their preset or the models' settings", () => {
  const { markdown } = buildPage(
    makeRecord({ ...PAPER_RUN, score: 0.9, spec: { dataset: 'mams' } }),
    makeRecord(),
    makeRecord({ score: 0.11, settings: { epochs: 2 } }),
  );
  expect(markdown.match(/^### .*/gm)).toEqual(['### HyperABSA, Table 2, ablation of the cutoff']);
  expect(markdown).toContain('| paper: Dynamic | no run (83.44) | no run (80.60) | 90.00 (84.56) |');
  expect(markdown).toContain('| cpu: Dynamic | 80.00 (83.44) | 40.00 (80.60) | no run (84.56) |');
  expect(markdown).not.toMatch(/11\.00|Settings/);
});

test('a run that two presets share has one row, and a figure is drawn once', () => {
  const { markdown, figures } = buildPage(
    makeHgnnRecord({ encoder: 'none' }),
    makeHgnnRecord(PAPER_RUN),
    makeHgnnRecord(),
  );
  expect(markdown.match(/^\| \w+: HGNN \(.*?\)/gm)).toEqual(['| paper: HGNN (GloVe 100-d)']);
  expect([...figures.keys()]).toEqual(['figures/results-hgnn-figure4.svg']);
});

test("the page opens with the paper preset's differences from the published accuracies", () => {
  const { markdown } = buildPage(
    makeRecord({ ...PAPER_RUN, spec: { encoderRevision: 'large' } }),
    makeRecord({ score: 0.5 }),
  );
  expect(markdown.split('\n')[2]).toMatch(
    /1 of our 1 accuracies are below.* HyperABSA differs by −3\.4 on lap14\..* by \+20\.0 on average/,
  );
});

test('measured times are shown with their hardware', () => {
  const { id, methods } = getConfig('hyperabsa/table8');
  const rounds = [{ epochs: 1, steps: 9, timedSteps: 3, epochSeconds: 60, inferenceSeconds: 2, runSeconds: 65 }];
  const measured = { method: methods[0].id, label: 'Timed', encoder: 'small', dataset: 'lap14', rounds };
  const timings = [{ id, preset: 'cpu', overrides: {}, hardware: 'Some CPU', threads: 1, measurements: [measured] }];
  const { markdown } = buildResultsPage(
    collectResults({ configs: CONFIGS, presets: PRESETS, claims: [], records: [], timings }),
    CONFIGS,
  );
  expect(markdown).toMatch(/### HyperABSA, Table 8.*Timed +\| +1:05.0.*Hardware: Some CPU/s);
});
