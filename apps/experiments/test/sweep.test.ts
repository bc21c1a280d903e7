// Sweeps and several processes through the built command, with a tiny random encoder.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { CONFIG_DIRECTORY } from '../src/common/paths.ts';
import { readRecords } from '../src/runs/store.ts';
import { startCommand, SUCCESS, runWithStore } from './command.ts';
import { createTempDirectory, TINY_ENCODER } from './support.ts';
import { watchProcess } from './watch-process.ts';

const settings = { encoder: TINY_ENCODER, epochs: 1, batchSize: 64 };

function writeSweep(sweep) {
  const directory = createTempDirectory();
  const source = `const sweep: object = ${JSON.stringify({ preset: 'demo', settings, ...sweep })};`;
  writeFileSync(join(directory, 'mine.ts'), `${source}\nexport default sweep;`);
  return directory;
}

test('a sweep in two processes records what fails, ranks the rest, and gives what one process gives', async () => {
  // Five heads do not divide the encoder's hidden size.
  const directory = writeSweep({ grid: { heads: [5, 1, 2] } });
  const { stdout, stderr, status } = await runWithStore(directory, [
    'sweep',
    'mine.ts',
    '--device',
    'cpu',
    '--jobs',
    '2',
  ]);
  expect({ status, stderr }).toEqual({
    status: 1,
    stderr: expect.stringMatching(/in 2 processes.*1 of 3 runs failed/s),
  });
  expect(stdout).toContain('Failed with heads=5 (sample, seed 1): ');
  expect(readdirSync(join(directory, 'results'))).toEqual(
    ['csv', 'md', 'png', 'svg', 'tex'].map((e) => `sweep-mine.${e}`),
  );

  const store = join(directory, 'store');
  const records = await readRecords(store);
  const scores = records.map(({ validation }) => validation.macroF1).sort((a, b) => b - a);
  const lines = parse(readFileSync(join(directory, 'results/sweep-mine.csv')), { columns: true });
  expect(lines.map((line) => line.validationMean)).toEqual([...scores.map((score) => (100 * score).toFixed(2)), '']);
  const failed = readdirSync(store).filter((name) => name.endsWith('.failed'));
  expect(failed.map((name) => JSON.parse(readFileSync(join(store, name), 'utf8')))).toMatchObject([
    { format: 1, status: 'failed', spec: { settings: { heads: 5 } }, reason: lines[2].reason },
  ]);

  const serialDirectory = writeSweep({ grid: { heads: [2] } });
  expect(await runWithStore(serialDirectory, ['sweep', 'mine.ts', '--device', 'cpu'])).toEqual(SUCCESS);
  const [{ key, predictions }] = await readRecords(join(serialDirectory, 'store'));
  expect(records).toContainEqual(expect.objectContaining({ key, predictions }));
}, 900_000); // The first run on a machine installs libtorch.

test('a killed command leaves no process behind', async () => {
  const directory = writeSweep({ settings: { encoder: TINY_ENCODER, batchSize: 64 }, grid: { epochs: [1, 1000] } });
  const command = watchProcess(
    startCommand(directory, ['sweep', 'mine.ts', '--device', 'cpu', '--jobs', '2', '--store', 'store']),
  );
  await command.waitForOutput(/\[1\/2\] epochs=1 .*test accuracy/);
  command.child.kill('SIGKILL');
  // Its standard error stays open for as long as one of its children lives.
  await command.ended;
  expect(await readRecords(join(directory, 'store'))).toHaveLength(1);
});

test('a dry run times the model, and writes nothing', async () => {
  const directory = writeSweep({ grid: { heads: [1, 2] } });
  const { stdout } = await runWithStore(directory, ['sweep', 'mine.ts', '--dry-run']);
  expect(stdout).toMatch(
    /^train {3}heads=2 on sample, seed 1 \(\d.*\)\n\nEstimate: \d.* for 2 runs, from steps timed/m,
  );
  expect(readdirSync(directory)).toEqual(['mine.ts']);
});

test('the typed example is planned for GPUs on a queue, without a GPU or a server', async () => {
  const queue = ['--queue', 'redis://:secret@127.0.0.1', '--device', 'cuda', '--dataset', 'sample', '--dry-run'];
  const result = await runWithStore(createTempDirectory(), [
    'sweep',
    join(CONFIG_DIRECTORY, 'sweeps/hgnn-size.ts'),
    ...queue,
  ]);
  expect(result).toEqual(SUCCESS);
  expect(result.stdout).toMatch(/Plan: 30 runs.*Preset +paper.*Workers +libtorch on cuda, bfloat16/s);
  expect(JSON.stringify(result)).not.toContain('secret');
});
