import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename } from 'node:path';
import {
  CONFIGS,
  getConfig,
  createTempDirectory,
  makeRecord,
  PRESETS,
  table2,
  TINY_ENCODER,
} from '../../../test/support.ts';
import { loadPresets } from '../../config/presets.ts';
import { openResources } from '../../runs/resources.ts';
import { saveRecord } from '../../runs/store.ts';
import { createPlan } from './plan.ts';

let requestCount = 0;
const server = createServer((_, response) => {
  requestCount++;
  response.writeHead(503).end();
});
beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => void server.close());

/** Plans on a machine whose benchmark downloads fail, unless `dataset` replaces the loader. */
async function plan(
  request = {},
  { grids = [table2], presets = loadPresets(), device = 'cpu', dataset, dryRun, ...variants } = {},
) {
  const lines = [];
  const log = (line) => lines.push(line);
  const cacheDir = createTempDirectory();
  const baseUrl = `http://127.0.0.1:${server.address().port}`;
  const real = openResources({ dataDir: '', cacheDir, baseUrl, dryRun, log });
  const resources = {
    getBackend: async () => ({ backend: 'libtorch', device, precision: 'float32' }),
    getDataset: dataset ?? real.getDataset,
    getEncoder: async (name) => ({ name, revision: `revision of ${name}`, folder: TINY_ENCODER }),
    getWordVectors: async (file = 'default') => ({ name: basename(file), revision: `revision of ${file}` }),
    getParserRevision: async () => 'parser',
    ...variants,
  };
  const result = await createPlan(
    grids,
    { overrides: {}, store: createTempDirectory(), ...request },
    { presets, resources, log },
  );
  return { ...result, log: lines.join('\n'), cached: readdirSync(cacheDir) };
}

const getEmptyDataset = async (name) => ({ name, checksum: name, official: true, train: [], test: [], skipped: {} });
const getKeys = ({ runs }) => runs.map(({ key }) => key);

test('without a preset, a GPU gets paper and a CPU gets cpu', async () => {
  const onGpu = await plan({}, { dataset: getEmptyDataset, device: 'cuda:0' });
  expect([onGpu.preset.name, onGpu.runs.length]).toEqual(['paper', 8 * 3 * 5]);
  const onCpu = await plan({}, { dataset: getEmptyDataset });
  expect([onCpu.preset.name, onCpu.runs.length]).toEqual(['cpu', 8 * 3]);
});

test('without the benchmarks it plans demo, and says why and how to get them', async () => {
  const { preset, runs, log } = await plan();
  expect(preset.name).toBe('demo');
  expect(runs.map(({ spec }) => spec.dataset)).toEqual(Array(8).fill('sample'));
  expect(log).toMatch(/HTTP 503.*--data-dir.*Running the demo preset/s);
});

test.each([{ preset: 'cpu' }, { preset: 'paper' }, { datasets: ['lap14'] }])('%j never falls back', async (request) => {
  await expect(plan(request)).rejects.toThrow(/Could not download/);
});

test('a dry run plans missing benchmarks without fetching them', async () => {
  const before = requestCount;
  const { runs, log, cached } = await plan({}, { dryRun: true });
  expect([runs.length, requestCount, cached]).toEqual([24, before, []]);
  expect(log).toContain('mams would be downloaded');
});

test('--set overrides perDataset, which overrides the preset', async () => {
  const settings = { encoder: 'small', epochs: 3, heads: 2 };
  const presets = [
    { name: 'cpu', seeds: 1, models: { hyperabsa: { settings, perDataset: { mams: { epochs: 2, heads: 8 } } } } },
  ];
  const { grids } = await plan({ overrides: { heads: 1 } }, { dataset: getEmptyDataset, presets });
  expect(grids[0].runs[0].map(([{ spec }]) => [spec.dataset, spec.settings.epochs, spec.settings.heads])).toEqual([
    ['rest14', 3, 1],
    ['lap14', 3, 1],
    ['mams', 2, 1],
  ]);
});

test('equal runs of different rows and tables are one run', async () => {
  const other = { datasets: ['mams'], rows: [table2.rows[0], { ...table2.rows[0], label: 'Again' }] };
  const { runs, grids } = await plan({}, { dataset: getEmptyDataset, grids: [table2, other] });
  expect(runs).toHaveLength(24);
  expect(grids[1].runs[1][0][0]).toBe(grids[0].runs[0][2][0]);
});

test('keys follow the data, the encoder and the kind of device, but not which GPU', async () => {
  const planKeys = async (request, options) =>
    getKeys(await plan({ preset: 'cpu', ...request }, { dataset: getEmptyDataset, ...options }));
  const onGpu = await planKeys({}, { device: 'cuda:0' });
  expect(await planKeys({}, { device: 'cuda:1' })).toEqual(onGpu);
  const variants = [
    await planKeys(),
    await planKeys({ overrides: { encoder: 'another' } }),
    await planKeys({}, { getDataset: async (name) => ({ ...(await getEmptyDataset(name)), checksum: 'edited' }) }),
  ];
  expect(new Set([onGpu, ...variants].flat()).size).toBe(4 * 24);
});

test('a new example sentence keeps the stored runs, except for the grid that displays it', async () => {
  const store = createTempDirectory();
  const planWithExample = (key, grid) =>
    plan(
      { preset: 'cpu', store, exampleSentences: { cases: [], examples: [{ key, text: key, aspect: key }] } },
      { dataset: getEmptyDataset, grids: [{ datasets: ['lap14'], rows: [table2.rows[0]], ...grid }] },
    );
  const [{ key, spec }] = (await planWithExample('old')).runs;
  await saveRecord(store, { ...makeRecord(), key, spec, exampleKeys: ['old'] });

  expect((await planWithExample('old', { exampleKeys: ['old'] })).runs[0].record.key).toBe(key);
  expect((await planWithExample('new')).runs[0].record.key).toBe(key);
  const { runs, log } = await planWithExample('new', { exampleKeys: ['new'] });
  expect(runs).toMatchObject([{ key }]);
  expect(runs[0].record).toBeUndefined();
  expect(log).toContain('1 stored run will be trained again');
});

describe('HGNN', () => {
  const getParsedDataset = async (name) => ({
    ...(await getEmptyDataset(name)),
    train: [{ text: '', aspects: [], tree: name !== 'mams' && {} }],
  });
  const selectHgnnRows = ({ rows, ...rest } = { rows: [] }) => ({
    ...rest,
    rows: rows.filter(({ model }) => model === 'hgnn'),
  });
  const planConfig = (name, request, options) =>
    plan(
      { preset: 'cpu', ...request },
      { dataset: getParsedDataset, presets: PRESETS, grids: [selectHgnnRows(getConfig(name))], ...options },
    );
  const planKeys = async (...args) => getKeys(await planConfig(...args));

  test('a run without an encoder is the same whatever the encoder and its rate', async () => {
    const request = { preset: 'paper', overrides: { encoder: 'other', learningRate: 0.5 } };
    const [before, after] = [await planKeys('hgnn/table3'), await planKeys('hgnn/table3', request)];
    expect(before.map((key, index) => key === after[index])).toEqual([true, true, true, false, false, false]);
  });

  test('a dataset without trees takes the parser, and shares its runs with trees=parser', async () => {
    const { runs, grids } = await planConfig('hgnn/trees', { datasets: ['mams'] });
    expect(runs.map(({ spec }) => [spec.settings.trees, spec.treesRevision])).toEqual(
      Array(2).fill(['parser', 'parser']),
    );
    expect(grids[0].runs[1][0][0]).toBe(grids[0].runs[0][0][0]);
  });

  test("the parser's revision changes only the keys of runs that use the parser", async () => {
    const retrained = { getParserRevision: async () => 'retrained' };
    const [before, after] = [await planKeys('hgnn/trees'), await planKeys('hgnn/trees', {}, retrained)];
    expect(before.map((key, index) => key === after[index])).toEqual([true, false, true, false]);
  });

  test('other vectors are other runs, under their own name and without their path', async () => {
    const { runs } = await planConfig('hgnn/table3', { overrides: { vectors: '/private/mine.txt' } });
    expect(new Set([...runs.map(({ key }) => key), ...(await planKeys('hgnn/table3'))]).size).toBe(12);
    expect(runs[0]).toMatchObject({ label: 'HGNN (mine.txt) on lap14, seed 1', overrides: { vectors: 'mine.txt' } });
  });

  test('an override reaches the models that have it, and a sweep keeps its own values', async () => {
    const grids = [table2, getConfig('hgnn/figure6')];
    const result = await planConfig('', { datasets: ['rest14'], overrides: { heads: 2, layers: 7 } }, { grids });
    expect(result.grids.map(({ overrides }) => overrides)).toEqual([{ heads: 2 }, { layers: 7 }]);
    const layers = result.grids[1].runs.map(([[{ spec }]]) => spec.settings.layers);
    expect(layers).toEqual([1, 2, 3, 4, 5, ...Array(15).fill(7)]);
  });

  test.each(['paper', 'cpu', 'demo'])('everything can be planned at %s, with the full model once', async (preset) => {
    const grids = CONFIGS.filter(({ rows }) => rows);
    const { runs } = await plan({ preset, seeds: [1], datasets: ['rest14'] }, { dataset: getParsedDataset, grids });
    expect(runs.filter(({ spec }) => spec.model === 'hgnn').length).toBeLessThanOrEqual(2 + 2 + 7 + 20);
    const full = runs.filter(({ label }) => /^HGNN-BERT \([^)]*\)(, trees of the corpus)? on/.test(label));
    expect(full.map(({ spec }) => spec.settings.trees).sort()).toEqual(['corpus', 'parser']);
  });

  test('what trains nothing selects no backend', async () => {
    const grids = [{ datasets: ['mams'], rows: [] }];
    const result = await plan(
      { preset: 'cpu' },
      { dataset: getEmptyDataset, grids, getBackend: () => Promise.reject(new Error('getBackend was called')) },
    );
    expect([result.runs, result.grids[0].datasets[0].name]).toEqual([[], 'mams']);
  });
});
