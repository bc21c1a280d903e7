import { join } from 'node:path';
import { createTempDirectory } from '../../../test/support.ts';
import { APP_DIRECTORY } from '../../common/paths.ts';
import { trainInPool } from './pool.ts';
import { openRunner } from './runner.ts';

const CUDA_MESSAGE = 'CUDA out of memory. Tried to allocate 20.00 MiB.';

beforeAll(() => import.meta.jest.spyOn(process.stderr, 'write').mockReturnValue(true));

/** Trains one fake run for each of `memorySizes`, in three processes on a fake GPU with a memory of 10. */
async function trainFakeRuns(memorySizes, { failure = 'reason', message = CUDA_MESSAGE, device = 'cuda:0' } = {}) {
  const retries = [];
  const results = [];
  const options = { backend: { device }, dataDir: createTempDirectory(), log: (line) => retries.push(line) };
  const runners = [0, 1, 2].map(() => openRunner(options, join(APP_DIRECTORY, 'test/fake-child.js')));
  const runs = memorySizes.map((memory, key) => ({
    key,
    label: `Run ${key}`,
    dataset: {},
    resolvedSettings: { memory, failure, message },
  }));
  const tracker = { updateProgress: () => undefined, recordResult: async ({ key }, result) => (results[key] = result) };
  await trainInPool(runs, { runners, preset: 'paper', tracker });
  return { retries, results, statuses: results.map(({ status }) => status) };
}

test('runs that fit together are not retried', async () => {
  const { statuses, retries } = await trainFakeRuns([3, 3, 3, 3]);
  expect([statuses, retries]).toEqual([Array(4).fill('finished'), []]);
});

test.each([
  { failure: 'reason' },
  { failure: 'stderr' },
  { failure: 'signal', message: 'CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling cublasCreate(handle)' },
])('a run that is out of memory is retried at a lower concurrency: %j', async (options) => {
  const { statuses, retries } = await trainFakeRuns([6, 6, 6, 6], options);
  expect(statuses).toEqual(Array(4).fill('finished'));
  expect(retries[0]).toMatch(/^Run \d ran out of GPU memory, and will be retried/);
});

test('only a run that is out of memory alone fails', async () => {
  const { statuses, results } = await trainFakeRuns([2, 11, 10, 2, 2]);
  expect(statuses).toEqual(['finished', 'failed', 'finished', 'finished', 'finished']);
  expect(results[1].reason).toBe('it ran out of GPU memory with no other run on that GPU');
});

test.each([
  { message: 'index out of range' },
  { message: 'JavaScript heap out of memory', failure: 'stderr' },
  { device: 'cpu' },
])('any other failure is not retried: %j', async (options) => {
  const { statuses, retries } = await trainFakeRuns([11, 11], options);
  expect([statuses, retries]).toEqual([['failed', 'failed'], []]);
});
