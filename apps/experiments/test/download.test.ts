import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { chooseBackend } from '@aspectgraph/backends';
import { runCommand, SUCCESS } from './command.ts';
import { createTempDirectory, TINY_ENCODER } from './support.ts';

const COMMIT = 'a'.repeat(40);

/** A cache directory whose hub cache has the tiny encoder under each of `encoderNames`. */
function createCache(...encoderNames) {
  const cacheDirectory = createTempDirectory();
  const modelDirectories = encoderNames.map((name) => {
    const modelDirectory = join(cacheDirectory, 'huggingface/hub', `models--${name.replace('/', '--')}`);
    cpSync(TINY_ENCODER, join(modelDirectory, 'snapshots', COMMIT), { recursive: true });
    mkdirSync(join(modelDirectory, 'refs'));
    writeFileSync(join(modelDirectory, 'refs/main'), COMMIT);
    return modelDirectory;
  });
  return { cacheDirectory, modelDirectories };
}

const createEnv = (cacheDirectory) => ({ XDG_CACHE_HOME: cacheDirectory, HF_HOME: '', HF_HUB_CACHE: '' });

test.each([
  ['table2', '--preset', 'paper'],
  ['table2', '--device', 'cuda'],
  ['run', '--preset', 'paper'],
])('%s %s %s --download-only needs no GPU, installs no backend and trains nothing', async (...args) => {
  const { cacheDirectory, modelDirectories } = createCache('FacebookAI/roberta-base');
  const directory = createTempDirectory();
  const options = ['--dataset', 'sample', '--store', 'store', '--download-only'];
  const result = await runCommand(directory, [...args, ...options], createEnv(cacheDirectory));
  expect(result).toMatchObject({ status: 0, stdout: `${modelDirectories[0]}\n` });
  expect(readdirSync(cacheDirectory)).toEqual(['huggingface']);
  expect(readdirSync(directory)).toEqual([]);
});

test('a host with only the printed directories trains the run', async () => {
  const { cacheDirectory } = createCache('some/encoder', 'other/encoder');
  const directory = createTempDirectory();
  writeFileSync(join(directory, 'glove.txt'), 'soup 0.1 0.2 0.3\ncold 0.3 0.2 0.1\n');
  const settings = ['encoder=some/encoder', 'vectors=glove.txt', 'epochs=1'].flatMap((setting) => ['--set', setting]);
  const args = ['run', '--model', 'hgnn', '--preset', 'demo', '--store', 'store', ...settings];
  const { stdout } = await runCommand(directory, [...args, '--download-only'], createEnv(cacheDirectory));
  const paths = stdout.trim().split('\n');
  expect(paths).toEqual([
    expect.stringMatching(/models--some--encoder$/),
    expect.stringContaining('aspectgraph/vectors/'),
    join(directory, 'glove.txt'),
  ]);

  const hostCache = createTempDirectory();
  for (const path of paths.slice(0, 2))
    cpSync(path, join(hostCache, relative(cacheDirectory, path)), { recursive: true });
  const { location } = await chooseBackend({ backend: 'libtorch', device: 'cpu' });
  const result = await runCommand(directory, args, { ...createEnv(hostCache), ASPECTGRAPH_LIBTORCH: location });
  expect(result).toEqual(SUCCESS);
  expect(result.stderr).not.toMatch(/Converting|Downloading/);
  expect(existsSync(join(directory, 'store'))).toBe(true);
});

test.each([
  ['hyperabsa/table8', /roberta-base is not a directory, is not cached/],
  ['hyperabsa/table5', /These encoders were not downloaded: .*HF_HUB_OFFLINE=1/],
])('an encoder of %s that cannot be downloaded is an error', async (table, message) => {
  const args = [table, '--preset', 'paper', '--dataset', 'sample', '--download-only'];
  const { status, stderr } = await runCommand(createTempDirectory(), args, createEnv(createTempDirectory()));
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
});
