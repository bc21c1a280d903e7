// The built command, as a user runs it, with a tiny random encoder.
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadDataset } from '@aspectgraph/datasets';
import { parse } from 'csv-parse/sync';
import { CHECKOUT_DIRECTORY } from '../src/common/paths.ts';
import { readRecords, getRecordPath } from '../src/runs/store.ts';
import { runCommand, startCommand, SUCCESS, runWithStore } from './command.ts';
import { expectConsistent, createTempDirectory, table2, TINY_ENCODER, writeMams } from './support.ts';

const TINY = ['--set', `encoder=${TINY_ENCODER}`, '--set', 'epochs=2', '--set', 'batchSize=64', '--device', 'cpu'];
const DEMO = ['--preset', 'demo', ...TINY];

const readOutput = (directory, extension) => readFileSync(join(directory, `hyperabsa-table2.${extension}`), 'utf8');
const readCsv = (directory) => parse(readOutput(directory, 'csv'), { columns: true });

describe('a table that is killed and then resumed', () => {
  const directory = createTempDirectory();
  const store = join(directory, 'store');
  let savedRecords, resumed, records;

  beforeAll(async () => {
    const child = startCommand(directory, ['table2', ...DEMO, '--store', 'store']);
    let log = '';
    child.stderr.on('data', (chunk) => {
      log += chunk;
      if (log.includes('[2/8]')) child.kill('SIGKILL');
    });
    const [, signal] = await once(child, 'close');
    expect({ signal, log }).toMatchObject({ signal: 'SIGKILL' });
    savedRecords = await readRecords(store);
    resumed = await runWithStore(directory, ['table2', ...DEMO]);
    records = await readRecords(store);
  }, 900_000); // The first run on a machine installs libtorch.

  test('keeps the finished runs and trains only the rest', () => {
    expect(savedRecords.length).toBeGreaterThan(0);
    expect(resumed).toEqual(SUCCESS);
    expect(resumed.stderr).toContain(`8 runs, ${savedRecords.length} stored, ${8 - savedRecords.length} to train`);
    expect(records).toHaveLength(8);
    expect(records).toEqual(expect.arrayContaining(savedRecords));
  });

  test('prints every row, and writes three files that say where the numbers come from', () => {
    const out = join(directory, 'results');
    expect(resumed.stdout.trim()).toBe(readOutput(out, 'md').trim());
    const lines = readCsv(out);
    expect(lines).toHaveLength(16);
    for (const { label, settings } of table2.rows) {
      const { test } = records.find(({ spec }) => Object.keys(settings).every((k) => spec.settings[k] === settings[k]));
      expect(lines.filter(({ row }) => row === label)).toMatchObject([
        { dataset: 'sample', metric: 'accuracy', mean: (100 * test.accuracy).toFixed(2), std: '', published: '' },
        { dataset: 'sample', metric: 'macroF1', mean: (100 * test.macroF1).toFixed(2), runs: '1' },
      ]);
    }
    for (const extension of ['md', 'tex', 'csv']) {
      for (const fact of ['demo', 'encoder=tiny-bert', 'epochs=2', records[0].backendVersion]) {
        expect(readOutput(out, extension)).toContain(fact);
      }
    }
  });

  test('--select test prints the best epochs on test from the stored runs', async () => {
    const result = await runWithStore(directory, ['table2', ...DEMO, '--select', 'test', '--out', 'on-test']);
    expect(result).toEqual(SUCCESS);
    expect(result.stderr).toContain('8 stored, 0 to train');
    expect(result.stdout).toContain('(selected on test)');
    const means = readCsv(join(directory, 'on-test')).flatMap(({ metric, mean }) => (metric === 'macroF1' ? mean : []));
    expect(means.sort()).toEqual(records.map(({ bestOnTest }) => (100 * bestOnTest.macroF1).toFixed(2)).sort());
  });

  test('stores a prediction for each test aspect, with no text and no path', async () => {
    const { test } = await loadDataset('sample');
    const aspects = test.flatMap((sentence, index) => sentence.aspects.map((aspect) => [index, aspect]));
    for (const record of records) {
      expectConsistent(record);
      expect(record.predictions.map(([index, from, to, gold]) => [index, from, to, record.classes[gold]])).toEqual(
        aspects.map(([index, { start, end, polarity }]) => [index, start, end, polarity]),
      );
      expect(JSON.stringify(record)).not.toContain(CHECKOUT_DIRECTORY);
      expect(JSON.stringify(record)).not.toContain(test[0].text);
    }
  });

  test('moves rho and lambda in the Dynamic row alone', () => {
    const changed = records.filter(
      ({ spec, epochs }) =>
        Math.abs(epochs[1].learned.rho - spec.settings.rho) > 1e-6 ||
        Math.abs(epochs[1].learned.lambda - spec.settings.lambda) > 1e-6,
    );
    expect(changed.map(({ spec }) => spec.settings.learnCutoff)).toEqual([true]);
  });

  test('trains nothing again, whatever the command and --out', async () => {
    const repeated = await runWithStore(directory, [
      'all',
      ...DEMO,
      '--row',
      table2.rows.map(({ id }) => id).join(),
      '--out',
      'elsewhere',
    ]);
    expect(repeated.stderr).toContain('8 stored, 0 to train');
    expect(repeated.stdout).toBe(resumed.stdout);
    expect(readCsv(join(directory, 'elsewhere'))).toHaveLength(16);
    const single = await runWithStore(directory, [
      'run',
      ...DEMO,
      '--set',
      'cutoff=fallback',
      '--set',
      'learnCutoff=false',
    ]);
    expect(single.stderr).toContain('1 stored, 0 to train');
    expect(single.stdout).toMatch(/^Best on test +\d+\.\d\d \/ \d+\.\d\d$/m);
    expect(await readRecords(store)).toEqual(records);
  });

  test('retrains a corrupt record to the same predictions, which another seed does not give', async () => {
    const original = records.find(({ spec }) => spec.settings.learnCutoff);
    const path = getRecordPath(store, original.spec);
    writeFileSync(path, '{"format":1,');
    const result = await runWithStore(directory, ['hyperabsa/table2', ...DEMO, '--row', 'dynamic', '--seeds', '2']);
    expect(result).toEqual(SUCCESS);
    expect(result.stderr).toContain('is corrupt');
    const dynamic = (await readRecords(store)).filter(({ spec }) => spec.settings.learnCutoff);
    expect(dynamic.map(({ spec }) => spec.seed)).toEqual([1, 2]);
    expect(dynamic[0]).toMatchObject({ predictions: original.predictions, path: original.path });
    expect(dynamic[1].predictions).not.toEqual(original.predictions);
    expect(readCsv(join(directory, 'results'))[0]).toMatchObject({ runs: '2', std: expect.stringMatching(/^\d/) });
  });
});

test('files that are not the pinned ones get no published number, and skipped labels are counted', async () => {
  const directory = createTempDirectory();
  writeMams(directory);
  const args = ['table2', ...TINY, '--dataset', 'MAMS', '--data-dir', 'data', '--row', 'fallback'];
  const { stdout, stderr, status } = await runWithStore(directory, args);
  expect({ stderr, status }).toEqual(SUCCESS);
  expect(stderr).toMatch(/3 aspects skipped: .*conflict/);
  expect(stdout).toContain('differ from the pinned ones');
  expect(readCsv(join(directory, 'results'))[0]).toMatchObject({ dataset: 'mams', preset: 'cpu', published: '' });
});

test('a failed run is reported and left out, and the others are kept', async () => {
  const directory = createTempDirectory();
  writeMams(directory, 'was good and '.repeat(200));
  const args = ['table2', ...TINY, '--dataset', 'mams,sample', '--data-dir', 'data', '--row', 'fallback'];
  const { stdout, stderr, status } = await runWithStore(directory, args);
  expect(status).toBe(1);
  expect(stderr).toMatch(/on mams, seed 1 failed: .*"The soup was good/);
  expect(stderr).toContain('error: 1 of 2 runs failed');
  expect(stdout).toContain('Failed and left out: Fallback only on mams, seed 1.');
  const lines = readCsv(join(directory, 'results'));
  expect(lines.map(({ runs, mean }) => [runs, mean !== ''])).toEqual([
    ['0', false],
    ['0', false],
    ['1', true],
    ['1', true],
  ]);
});

test('--dry-run lists the runs and writes nothing, even to empty caches', async () => {
  const directory = createTempDirectory();
  const env = { HOME: directory, XDG_CACHE_HOME: directory, HF_HUB_CACHE: directory, ASPECTGRAPH_DATA: '' };
  const result = await runWithStore(
    directory,
    ['table2', '--preset', 'paper', '--dataset', 'sample', '--dry-run'],
    env,
  );
  expect(result).toEqual(SUCCESS);
  expect(result.stdout).toContain('Plan: 40 runs, 0 stored, 40 to train');
  expect(result.stderr).toContain('FacebookAI/roberta-base would be downloaded');
  expect(readdirSync(directory)).toEqual([]);
});

test.each([
  [['table2', ...DEMO, '--set', 'epocs=1'], /no such setting.*epochs/],
  [['table2', ...DEMO, '--set', 'rho=0.4'], /labels would be wrong/],
  [['table2', ...DEMO, '--row', 'static'], /no row "static".*dynamic/],
  [['table2', ...DEMO, '--seeds', '0'], /Expected an integer/],
  [['table2', ...DEMO, '--dataset', 'lap15'], /lap14, rest14/],
  [['table2', '--preset', 'fast'], /no preset "fast".*paper/],
  [['table2', ...TINY, '--data-dir', 'nowhere'], /nowhere does not exist/],
  [['run', ...DEMO, '--device', 'cuda'], /Cannot run on cuda/],
  [['table2', ...DEMO, '--set', 'layers=3'], /layers=3: no such setting in hyperabsa/],
  [['hgnn/table4', ...DEMO, '--set', 'rho=0.4'], /rho=0.4: no such setting in hgnn/],
  [['hgnn/table3', ...DEMO, '--set', 'vectors=nowhere.txt'], /Cannot read nowhere.txt/],
  [['hgnn/figure3', '--text', 'Good soup.', '--aspect', 'sou'], /"sou" is not in "Good soup."/],
  [['table99'], /unknown command/],
])('invalid arguments %#: prints one message and writes nothing', async (args, message) => {
  const directory = createTempDirectory();
  const { stdout, stderr, status } = await runWithStore(directory, args, { CUDA_VISIBLE_DEVICES: '' });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect({ stdout, status, files: readdirSync(directory) }).toEqual({ stdout: '', status: 1, files: [] });
});

test('list names the tables, rows, presets and settings', async () => {
  const { stdout } = await runCommand(createTempDirectory(), ['list']);
  for (const name of ['hyperabsa/table2', 'elbow-0.5', 'demo', 'learningRate', 'hgnn/figure6', 'lstmWidth'])
    expect(stdout).toContain(name);
});
