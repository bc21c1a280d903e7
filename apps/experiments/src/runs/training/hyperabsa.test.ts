import { useBackend } from '@aspectgraph/backends';
import { loadDataset } from '@aspectgraph/datasets';
import { resolveEncoder } from '@aspectgraph/encoders/files';
import { mean } from 'd3-array';
import { TINY_ENCODER } from '../../../test/support.ts';
import { MODELS } from '../models/registry.ts';
import { measureThroughput } from '../../execution/measure-times.ts';
import { sampleItems } from './sample.ts';

const EXAMPLES = [
  { key: 'short', text: 'Good soup.', aspect: 'soup' },
  { key: 'long', text: 'soup '.repeat(500), aspect: 'soup' },
];
let dataset;

beforeAll(async () => {
  await useBackend({ precision: 'float32' });
  const fullDataset = await loadDataset('sample');
  dataset = {
    ...fullDataset,
    train: fullDataset.train.slice(0, 30),
    validation: undefined,
    test: fullDataset.test.slice(0, 8),
  };
}, 900_000); // The first run on a machine installs libtorch.

const prepare = (settings) =>
  MODELS.hyperabsa.prepare({ encoder: TINY_ENCODER, epochs: 2, ...settings }, dataset, {
    getEncoder: resolveEncoder,
  });
const train = async (settings, examples = EXAMPLES) =>
  (await prepare(settings)).train({ seed: 1, exampleSentences: { cases: [], examples }, onProgress: () => undefined });

test("a run records its clusters, its examples' hypergraphs and its generalization gap", async () => {
  const { clusterQuality, hypergraphs, generalization, test: scores, predictions } = await train({});
  expect(clusterQuality.map(({ silhouette }) => Math.abs(silhouette) <= 1)).toEqual([true, true]);
  expect(Object.keys(hypergraphs)).toEqual(['short']);
  expect(hypergraphs.short.tree.merges).toHaveLength(hypergraphs.short.tokens.length - 1);
  expect(generalization.test.accuracy).toBeCloseTo(scores.accuracy, 10);
  expect(generalization.test.loss).toBeCloseTo(
    mean(predictions, (row) => -Math.log(row[5 + row[3]])),
    4,
  );

  // This is why the run key can omit the example sentences.
  expect((await train({}, [])).predictions).toEqual(predictions);

  const subsetOutcome = await train({ trainShare: 0.2, clusterer: 'none' });
  expect(subsetOutcome.generalization.train.aspects).toBeLessThan(generalization.train.aspects / 2);
  expect([subsetOutcome.clusterQuality, subsetOutcome.hypergraphs]).toEqual([undefined, undefined]);
});

test('dendrogram settings distinguish runs only with hierarchical clustering', async () => {
  const getSpec = async (settings) => (await prepare(settings)).spec;
  expect(await getSpec({ clusterer: 'kmeans', linkage: 'single', rho: 1 })).toEqual(
    await getSpec({ clusterer: 'kmeans' }),
  );
  expect(await getSpec({ linkage: 'single' })).not.toEqual(await getSpec({}));
});

test('throughput is measured on a bounded number of steps', async () => {
  const throughput = await measureThroughput(await prepare({ batchSize: 2 }));
  expect(throughput).toMatchObject({ epochs: 2, timedSteps: 6 });
  expect(throughput.steps).toBeGreaterThan(6);
});

test('a smaller sample is a subset of a larger one', () => {
  const items = [...Array(50).keys()];
  const [small, large] = [5, 20].map((size) => sampleItems(items, size, 1, 'test'));
  expect(large.filter((item) => small.includes(item))).toEqual(small);
  expect(sampleItems(items, 50, 1, 'test')).toEqual(items);
});
