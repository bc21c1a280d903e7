import { describeEstimates, estimatePlan, estimateRunSeconds } from './estimate.ts';

const createSentences = (count) =>
  Array.from({ length: count }, (_, index) => ({ text: `Soup ${100 + index}`, aspects: [{}] }));
const dataset = { name: 'lap14', train: createSentences(100), test: createSentences(30) };
const createRun = (settings, fields) => ({
  dataset,
  spec: { model: 'hyperabsa', seed: 1, settings },
  sources: { encoder: 'small' },
  ...fields,
});

test('an estimate trains on what is not held out, and scores whole splits after each epoch', () => {
  const rates = { training: 3, scoring: 1 };
  expect(estimateRunSeconds(createRun({ trainShare: 1 }, { work: 200 }), rates)).toBeCloseTo(2 * (3 * 90 + 10 + 30));
  expect(estimateRunSeconds(createRun({ trainShare: 0.5 }, { work: 100 }), rates)).toBeCloseTo(2 * (3 * 45 + 10 + 30));
});

test('runs that cannot be timed say why, and stored ones are left out', async () => {
  const runs = [createRun({}), createRun({}, { dataset: { name: 'mams', train: [] } }), createRun({}, { record: {} })];
  const backend = { backend: 'libtorch' };
  expect(describeEstimates(await estimatePlan({ runs, backend }, {}), backend)).toEqual([
    'No estimate for 1 run (hyperabsa with small): mams is not downloaded',
    'No estimate for 1 run (hyperabsa with small): libtorch is not installed',
  ]);
});
