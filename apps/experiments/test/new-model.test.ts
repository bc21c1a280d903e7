import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { useBackend } from '@aspectgraph/backends';
import { loadDataset } from '@aspectgraph/datasets';
import { resolveEncoder } from '@aspectgraph/encoders/files';
import { MODEL_SPECS } from '@aspectgraph/models';
import { meanPoolingSpec } from '../../../packages/models/test/mean-pooling.ts';

// The registry line. The app is imported after it, as it would be in a new build.
MODEL_SPECS.push(meanPoolingSpec);
const { createTempDirectory, TINY_ENCODER } = await import('./support.ts');
const { loadPresets } = await import('../src/config/presets.ts');
const { modelNameSchema } = await import('../src/config/schemas.ts');
const { parseOverrides } = await import('../src/config/settings.ts');
const { measureThroughput } = await import('../src/execution/measure-times.ts');
const { prepareRow } = await import('../src/execution/planning/plan.ts');
const { getModelTitle } = await import('../src/runs/models/naming.ts');

beforeAll(() => useBackend({ precision: 'float32' }), 900_000); // The first run on a machine installs libtorch.

test('one file, one registry line and a preset add a model that can be configured, trained and timed', async () => {
  const directory = createTempDirectory();
  const models = { 'mean-pooling': { settings: { epochs: 2 } } };
  const presets = { tiny: { description: 'A test', seeds: 1, encoder: TINY_ENCODER, models } };
  writeFileSync(join(directory, 'presets.yaml'), JSON.stringify(presets));
  const { train, test, ...sample } = await loadDataset('sample');
  const dataset = { ...sample, train: train.slice(0, 30), validation: undefined, test: test.slice(0, 8) };

  const model = modelNameSchema.parse('mean-pooling');
  const row = await prepareRow({ model, settings: {} }, dataset, {
    preset: loadPresets(directory)[0],
    overrides: parseOverrides(['dropout=0.3'], [model]),
    resources: { getEncoder: resolveEncoder },
  });
  expect(row.spec).toMatchObject({ model, settings: { epochs: 2, dropout: 0.3 } });
  expect(getModelTitle({ spec: row.spec, ...row.sources })).toBe('Mean pooling');
  const { epochs, predictions } = await row.train({ seed: 1, onProgress() {} });
  expect(epochs).toHaveLength(2);
  expect(predictions).toHaveLength(dataset.test.flatMap(({ aspects }) => aspects).length);
  expect((await measureThroughput(row)).epochSeconds).toBeGreaterThan(0);
});
