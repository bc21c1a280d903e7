import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildPackage } from '../test/child-process.ts';
import { chooseBackend } from './choose.ts';
import { getNativeEnv } from '@aspectgraph/backend-libtorch/ffi/native-env';
import { chooseCudaKernelPath } from './cuda-verdicts.ts';

const GPU = { name: 'Fake GPU', capability: 9, driverCuda: 13 };
const originalCache = getNativeEnv().XDG_CACHE_HOME ?? '';
let choice;
let cacheDirectory;

/** Probes in real child processes, which run on the CPU with the given faults. */
async function choosePath(faults, { gpu = GPU, writesCache = true } = {}) {
  process.env.NODE_OPTIONS = `--import=${new URL('../test/inject-fault.mjs', import.meta.url)}`;
  process.env.INJECTED_FAULTS = JSON.stringify(faults);
  const lines = [];
  const kernelPath = await chooseCudaKernelPath(choice, gpu, { writesCache, log: (line) => lines.push(line) });
  return { kernelPath, log: lines.join('\n') };
}

beforeAll(async () => {
  await buildPackage();
  choice = { ...(await chooseBackend({ backend: 'libtorch', device: 'cpu', precision: 'float32' })), device: 'cuda:0' };
}, 1_800_000);

beforeEach(() => {
  cacheDirectory = mkdtempSync(join(tmpdir(), 'verdicts-'));
  getNativeEnv().XDG_CACHE_HOME = process.env.XDG_CACHE_HOME = cacheDirectory;
});

afterEach(() => {
  getNativeEnv().XDG_CACHE_HOME = process.env.XDG_CACHE_HOME = originalCache;
  delete process.env.NODE_OPTIONS;
  rmSync(cacheDirectory, { recursive: true });
});

test('graphs that agree and are faster are used, and the verdict is cached for that card alone', async () => {
  expect(await choosePath({ operators: 'slow' })).toMatchObject({ kernelPath: 'graphs' });
  expect(await choosePath({ operators: 'abort' })).toEqual({ kernelPath: 'graphs', log: '' });
  await expect(choosePath({ operators: 'abort' }, { gpu: { ...GPU, name: 'Other GPU' } })).rejects.toThrow(/SIGABRT/);
});

test.each([
  ['wrong', /graphs failed: Value \d+ is .* was expected/],
  ['abort', /graphs failed: .*SIGABRT/],
  ['slow', /(\d+)0\.0 ms with graphs and \1\.0 ms without/],
])('with the fault "%s" in graphs, every run is eager and logs the reason', async (fault, reason) => {
  const expected = { kernelPath: 'operators', log: expect.stringMatching(reason) };
  expect(await choosePath({ graphs: fault })).toEqual(expected);
  expect(await choosePath({ operators: 'abort' })).toEqual(expected);
});

test('a wrong eager kernel is an error, which is not cached', async () => {
  await expect(choosePath({ operators: 'wrong' })).rejects.toThrow(/does not reproduce the CPU's results[^]*verify/);
  expect(await choosePath({ operators: 'slow' }, { writesCache: false })).toMatchObject({ kernelPath: 'graphs' });
});
