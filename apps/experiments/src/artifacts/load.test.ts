import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_CUTOFF } from '@aspectgraph/clustering-cutoff';
import { getConfig, createTempDirectory, table2 } from '../../test/support.ts';
import { CONFIG_DIRECTORY } from '../common/paths.ts';
import { loadExperimentConfigs } from './load.ts';
import { loadPresets } from '../config/presets.ts';

test('Table 2 has eight different rows, of which only Dynamic learns its cutoff', () => {
  const settings = table2.rows.map(({ settings: { cutoff, rho, learnCutoff } }) => [cutoff, rho, learnCutoff]);
  expect(settings).toEqual([
    ['minimum', DEFAULT_CUTOFF.rho, true],
    ['fallback', DEFAULT_CUTOFF.rho, false],
    ...['elbow', 'minimum'].flatMap((cutoff) => [0.2, 0.5, 0.8].map((rho) => [cutoff, rho, false])),
  ]);
});

test("each ablation of HGNN's Table 4 changes one setting of the full model, and no two the same", () => {
  const [full, ...ablations] = getConfig('hgnn/table4').rows;
  const changes = ablations.map(({ settings }) => Object.entries(settings).filter(([k, v]) => full.settings[k] !== v));
  expect(changes.map((change) => change.length)).toEqual(Array(7).fill(1));
  expect(new Set(changes.map(String)).size).toBe(7);
});

test.each([
  [
    'hyperabsa/table2.yaml',
    'label: Fallback only',
    'label: Dynamic',
    /table2.yaml: rows: two rows have the same label/,
  ],
  ['hyperabsa/table2.yaml', 'rho: 0.2', 'roh: 0.2', /rows.2.settings.roh: no such setting/],
  ['hgnn/table4.yaml', 'gate: false', 'rho: 0.2', /rows.7.settings.rho: no such setting in hgnn/],
  ['hgnn/table6.yaml', 'term: pizza', 'term: pasta', /cases.1: each term must occur once/],
  ['hgnn/table2.yaml', 'setting: layers', 'setting: heads', /lines.4: needs a setting of hgnn/],
  ['hgnn/figure6.yaml', '[1, 2,', '[0, 2,', /sweeps.layers: Too small/],
  ['hgnn/figure4.yaml', 'kind: roc', 'kind: rock', /figure4.yaml: kind/],
  ['presets.yaml', '    hgnn:', '    hgn:', /models.*hgn/],
  ['presets.yaml', 'perDataset:', 'perDataSet:', /presets.yaml: .*perDataSet/],
  ['presets.yaml', 'paper:', 'paper: [', /presets.yaml: .*line \d+/],
])('reports the location of an error in %s: %s as %s', (file, original, replacement, message) => {
  const directory = createTempDirectory();
  cpSync(CONFIG_DIRECTORY, directory, { recursive: true });
  writeFileSync(join(directory, file), readFileSync(join(directory, file), 'utf8').replace(original, replacement));
  expect(() => [loadExperimentConfigs(directory), loadPresets(directory)]).toThrow(message);
});
