import * as fc from 'fast-check';
import { chooseSlots, describeSlots } from './slots.ts';

const GIB = 2 ** 30;
const createChoice = (device, threads = 8) => ({ backend: 'libtorch', location: 'lib', device, threads });

/** A fake host. `freeGib` has each GPU's free memory, or `undefined` where the driver fails to report it. */
function createHost({ freeGib, hostGib = 128, isExclusive = false }) {
  const getIndex = (device) => Number(device.slice('cuda:'.length));
  return {
    async chooseBackend({ device }) {
      if (getIndex(device) >= freeGib.length) throw new Error(`Cannot run on ${device}`);
      return createChoice(device);
    },
    async probeGpuCapacity(device) {
      if (freeGib[getIndex(device)] === undefined) throw new Error('The driver failed.');
      return { freeBytes: freeGib[getIndex(device)] * GIB, isExclusive };
    },
    getAvailableMemory: () => hostGib * GIB,
  };
}

test.each([
  ['cpu', {}, ['cpu']],
  ['cpu', { jobs: 2 }, ['cpu', 'cpu']],
  ['cuda:0', {}, ['cuda:0', 'cuda:1', 'cuda:2']],
  ['cuda:0', { device: 'cuda' }, ['cuda:0', 'cuda:1', 'cuda:2']],
  ['cuda:0', { device: 'cuda:0' }, ['cuda:0']],
  ['cuda:1', { device: 'cuda:1', jobs: 2 }, ['cuda:1', 'cuda:1']],
  ['cuda:0', { jobs: 4 }, ['cuda:0', 'cuda:1', 'cuda:2', 'cuda:0']],
  ['cuda:0', { jobs: 1 }, ['cuda:0']],
  ['cuda:0', { runCount: 2 }, ['cuda:0', 'cuda:1']],
])('with three small GPUs, %s with %j trains on %j', async (device, options, expected) => {
  const slots = await chooseSlots(createChoice(device), options, createHost({ freeGib: [8, 8, 8] }));
  expect(slots.map((slot) => slot.device)).toEqual(expected);
});

test.each([
  ['GPU memory', { freeGib: [78] }, '15 on cuda:0'],
  ['the memory of each GPU', { freeGib: [11, 24, 1] }, '2 on cuda:0, 4 on cuda:1, 1 on cuda:2'],
  ['cores', { freeGib: [78, 78], coreCount: 7 }, '4 on cuda:0, 3 on cuda:1'],
  ['host memory', { freeGib: [78], hostGib: 13 }, '3 on cuda:0'],
  ['the number of runs', { freeGib: [78], runCount: 5 }, '5 on cuda:0'],
  ['the compute mode', { freeGib: [78], isExclusive: true }, '1 on cuda:0'],
  ['a failed query', { freeGib: [undefined, 11] }, '1 on cuda:0, 2 on cuda:1'],
  ['one for each GPU', { freeGib: [78, 78], coreCount: 1 }, '1 on cuda:0, 1 on cuda:1'],
])('without --jobs, the number of processes follows %s', async (_, { coreCount = 16, runCount, ...host }, expected) => {
  const slots = await chooseSlots(createChoice('cuda:0', coreCount), { runCount }, createHost(host));
  expect(describeSlots(slots)).toBe(expected);
  expect(new Set(slots.map(({ threads }) => threads))).toEqual(new Set([1]));
});

test('CPU processes share all the threads evenly, and each has at least one', async () => {
  const smallInteger = fc.integer({ min: 1, max: 40 });
  const property = fc.asyncProperty(smallInteger, smallInteger, smallInteger, async (threads, jobs, runCount) => {
    const threadCounts = (await chooseSlots(createChoice('cpu', threads), { jobs, runCount })).map(
      (slot) => slot.threads,
    );
    expect(threadCounts).toHaveLength(Math.min(jobs, runCount));
    expect(threadCounts.reduce((a, b) => a + b)).toBe(Math.max(threads, threadCounts.length));
    expect(Math.max(...threadCounts) - Math.min(...threadCounts)).toBeLessThanOrEqual(1);
  });
  await fc.assert(property, { seed: 1 });
});
