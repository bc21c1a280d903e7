import { CONFIGS, getConfig, makeHgnnRecord, makeRecord, PRESETS } from '../../../test/support.ts';
import { renderMarkdown } from '../../artifacts/output/markdown.ts';
import { getDefaultSettings } from '../../config/settings.ts';
import { collectResults } from './collect.ts';
import { formatHeading } from './sections.ts';

const CONFIG_SUBSET = CONFIGS.filter(({ id }) => id.startsWith('hgnn/') || id === 'hyperabsa/table2');

/** Renders the notes and each section's artifacts, except those that another table covers. */
function renderSections(records, presets = PRESETS, configs = CONFIG_SUBSET) {
  const { sections, notes } = collectResults({ configs, presets, claims: [], records, timings: [] });
  const parts = sections.flatMap((section) => [
    `## ${formatHeading(section)}`,
    ...section.artifacts
      .filter(({ coveredBy }) => !coveredBy)
      .map(({ output }) => renderMarkdown(output, { level: 3 })),
  ]);
  return [notes.join(' '), ...parts].join('\n').replace(/ +/g, ' ');
}

const renderRecords = (...records) => renderSections(records);
const createSecondSeed = (changes = {}) => makeRecord({ score: 0.9, ...changes, spec: { seed: 2, ...changes.spec } });

/** Returns the short titles in each section, such as `Table 3`. */
function getOutline(...records) {
  const sections = renderRecords(...records)
    .split('\n## ')
    .filter((text) => text.startsWith('Preset'));
  const getTitles = (text) =>
    Array.from(text.matchAll(/^### \w+(?:, ([^,]+),| with the corpus)/gm), ([, name]) => name ?? 'trees');
  return Object.fromEntries(sections.map((text) => [text.split('\n')[0], getTitles(text)]));
}

test('seeds are averaged, and rows without a record are omitted', () => {
  const page = renderRecords(makeRecord(), createSecondSeed());
  expect(page).toContain('| Dynamic | 85.00 ± 7.07 (83.44) | 42.50 ± 3.54 (80.60) |');
  expect(page).toContain('2 runs a cell');
  expect(page).not.toContain('Fallback');
  expect(renderRecords(createSecondSeed(), makeRecord())).toBe(page);
});

test.each([
  { settings: { epochs: 2 } },
  { spec: { precision: 'bfloat16' } },
  { spec: { dataChecksum: 'other' } },
  { spec: { encoderRevision: 'other' } },
  { encoder: 'another' },
  { preset: 'paper', encoder: 'large' },
])('runs that differ in %j get a table each', (changes) => {
  const page = renderRecords(makeRecord(), createSecondSeed(changes));
  expect(page).toContain('| Dynamic | 80.00 (83.44) |');
  expect(page).toContain('| Dynamic | 90.00 (83.44) |');
});

test('a run that matches no row has its own section, but is in no table', () => {
  const records = [makeRecord(), createSecondSeed({ settings: { rho: 0.9 } })];
  expect(getOutline(...records)).toEqual({ 'Preset cpu': ['Table 2'], 'Preset cpu, with rho=0.9': [] });
});

test('datasets share a table, whose notes list their differing settings', () => {
  const presets = PRESETS.map((preset) => ({
    ...preset,
    models: { hyperabsa: { ...preset.models.hyperabsa, perDataset: { mams: { epochs: 2 } } } },
  }));
  const markdown = renderSections(
    [makeRecord(), makeRecord({ settings: { epochs: 2 }, spec: { dataset: 'mams' } })],
    presets,
  );
  expect(markdown).toContain('| Row | lap14 Acc | lap14 F1 | mams Acc | mams F1 |');
  expect(markdown).toContain(' On lap14: epochs=1. On mams: epochs=2.');
});

test('a seed is never counted twice', () => {
  const newer = { spec: { code: 'newer' }, settings: { clusterer: 'hierarchical' }, date: '2026-02-01T00:00:00.000Z' };
  const page = renderRecords(makeRecord(), makeRecord({ ...newer, score: 0.7 }));
  expect(page).toContain('| Dynamic | 70.00 (83.44) |');
  expect(page).toContain('Used: 1 run, with up to 1 code version for each model. Left out: 1 older record');
});

test('a record of an unknown preset is omitted and reported', () => {
  expect(renderRecords(makeRecord(), createSecondSeed({ preset: 'mine' }))).toContain(
    'not declared (hyperabsa at mine)',
  );
});

describe('among all the tables', () => {
  const getTitles = (...records) =>
    Array.from(renderSections(records, PRESETS, CONFIGS).matchAll(/^### HyperABSA, (\w+ \d+)/gm), ([, name]) => name);
  const createRun = (settings, fields) =>
    makeRecord({ settings: { ...getDefaultSettings('hyperabsa'), epochs: 1, ...settings }, ...fields });

  test('a table whose runs are all in another is omitted', () => {
    expect(getTitles(createRun({}))).toEqual(['Table 1']);
    expect(getTitles(createRun({}), createRun({ clusterer: 'none' }))).toEqual(['Table 1', 'Table 3']);
    expect(getTitles(createRun({ clusterer: 'none' }))).toEqual(['Table 3']);
  });

  test('rows that name their own encoders share a table', () => {
    const encoders = getConfig('hyperabsa/table5').rows.map(({ settings: { encoder, ...settings } }) =>
      createRun(settings, { encoder, spec: { encoderRevision: encoder } }),
    );
    expect(getTitles(...encoders)).toEqual(['Table 5']);
  });
});

describe('HGNN', () => {
  const full = makeHgnnRecord();
  const withoutEncoder = makeHgnnRecord({ encoder: 'none', score: 0.7 });
  const createOverriddenRun = (settings, fields) =>
    makeHgnnRecord({ score: 0.6, settings, overrides: settings, ...fields });
  const FULL = ['Table 3', 'Figure 4', 'Figure 5'];

  test('a comparison appears once it has two configurations, and its runs are excluded from Table 3', () => {
    expect(getOutline(full, withoutEncoder)).toEqual({ 'Preset cpu': FULL });
    const records = [
      full,
      withoutEncoder,
      createOverriddenRun({ gate: false }),
      createOverriddenRun({ layers: 3 }),
      createOverriddenRun({ trees: 'parser' }),
    ];
    expect(getOutline(...records)).toEqual({
      'Preset cpu': ['Table 3', 'Table 4', 'Table 6', 'trees', 'Figure 4', 'Figure 5', 'Figure 6'],
    });
    const [, table3, table4] = renderRecords(...records).split('###');
    expect(table3).toContain(
      '| HGNN (GloVe 100-d) | 70.00 (82.70) | 35.00 (73.90) |\n| HGNN-BERT (small, GloVe 100-d) | 80.00 (87.00) |',
    );
    expect(table4).toContain('| Without the gate | 60.00 (86.70) |');
  });

  test('a sweep omits a dataset that has only the full model', () => {
    const page = renderRecords(
      full,
      createOverriddenRun({ layers: 3 }),
      makeHgnnRecord({ spec: { dataset: 'lap14' } }),
    );
    expect(page).toContain('| Setting | rest14 Acc |\n');
    expect(page).toContain('| layers=2 | 80.00 |\n| layers=3 | 60.00 |\n| edgeWidth=50 | 80.00 |');
  });

  test('runs that differ from the preset have their own heading and their own figures', () => {
    const records = [full, createOverriddenRun({ epochs: 5 }), createOverriddenRun({ epochs: 5, gate: false })];
    expect(getOutline(...records)).toEqual({
      'Preset cpu': FULL,
      'Preset cpu, with epochs=5': ['Table 3', 'Table 4', 'Figure 4', 'Figure 5'],
    });
  });

  test('a run that two presets share fills the table of each', () => {
    const [, paper, cpu] = renderRecords(withoutEncoder, makeHgnnRecord({ preset: 'paper', encoder: 'large' })).split(
      '\n## Preset',
    );
    for (const section of [paper, cpu]) expect(section).toContain('| HGNN (GloVe 100-d) | 70.00 (82.70) |');
  });

  test('the parser is not an override if the corpus has no trees', () => {
    const mams = makeHgnnRecord({ settings: { trees: 'parser' }, corpusHasTrees: false, spec: { dataset: 'mams' } });
    expect(getOutline(mams)).toEqual({ 'Preset cpu': ['Table 3', 'Figure 4'] });
  });

  test('runs of different parsers are not averaged', () => {
    const cases = { [getConfig('hgnn/table6').cases[0].key]: Array(2).fill([1, 0, 0]) };
    const records = [1, 2].map((seed) =>
      createOverriddenRun({ trees: 'parser' }, { cases, spec: { seed, treesRevision: `v${seed}` } }),
    );
    expect(getOutline(...records)).toEqual({ 'Preset cpu': ['Table 6', 'Table 6'] });
  });
});
