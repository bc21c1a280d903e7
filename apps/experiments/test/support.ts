import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { accuracy, macroF1 } from '@aspectgraph/metrics';
import { loadExperimentConfigs } from '../src/artifacts/load.ts';
import { CHECKOUT_DIRECTORY } from '../src/common/paths.ts';
import { getDefaultSettings } from '../src/config/settings.ts';
import { computeRunKey } from '../src/runs/record.ts';

export const TINY_ENCODER = join(CHECKOUT_DIRECTORY, 'packages/encoders/fixtures/tiny-bert');

export const CONFIGS = loadExperimentConfigs();
export const getConfig = (name) => CONFIGS.find(({ id }) => id === name);
export const table2 = getConfig('hyperabsa/table2');

/** Presets that the records below are exact runs of, so that tuning the real ones changes no test. */
export const PRESETS = ['paper', 'cpu'].map((name) => ({
  name,
  seeds: 1,
  encoder: name === 'cpu' ? 'small' : 'large',
  models: {
    hyperabsa: { settings: { epochs: 1 } },
    hgnn: { settings: { epochs: 1 }, perDataset: {}, withoutEncoder: { settings: { epochs: 9 }, perDataset: {} } },
  },
}));

const tempRoot = mkdtempSync(join(tmpdir(), 'aspectgraph-exp-'));
afterAll(() => rmSync(tempRoot, { recursive: true, force: true }));

/** Creates an empty directory that is removed after the test file. */
export function createTempDirectory() {
  return mkdtempSync(join(tempRoot, 'test-'));
}

/** Writes `data/mams` in `directory`. Each split has the sentence "The soup `words`." once for each polarity. */
export function writeMams(directory, words = 'was fine') {
  mkdirSync(join(directory, 'data/mams'), { recursive: true });
  const sentences = ['positive', 'negative', 'neutral', 'conflict'].map(
    (polarity) =>
      `<sentence><text>The soup ${words}.</text><aspectTerms>` +
      `<aspectTerm term="soup" polarity="${polarity}" from="4" to="8"/></aspectTerms></sentence>`,
  );
  for (const split of ['train', 'val', 'test']) {
    writeFileSync(join(directory, `data/mams/${split}.xml`), `<sentences>${sentences.join('')}</sentences>`);
  }
}

/** A valid record of one of Table 2's rows, for tests that train nothing. */
export function makeRecord({ row = 'dynamic', score = 0.8, settings = {}, spec: changes = {}, ...fields } = {}) {
  const spec = {
    model: 'hyperabsa',
    settings: { ...table2.rows.find(({ id }) => id === row).settings, lambda: 0.75, epochs: 1, ...settings },
    seed: 1,
    dataset: 'lap14',
    dataChecksum: 'data',
    encoderRevision: 'revision',
    backend: 'libtorch',
    device: 'cpu',
    precision: 'float32',
    code: 'code',
    ...changes,
  };
  const test = { accuracy: score, macroF1: score / 2 };
  const validation = { accuracy: 0.6, macroF1: 0.5 };
  return {
    format: 1,
    key: computeRunKey(spec),
    spec,
    encoder: 'small',
    officialData: true,
    preset: 'cpu',
    overrides: {},
    hardware: 'Some CPU',
    threads: 2,
    backendVersion: '2.13.0',
    date: '2026-01-01T00:00:00.000Z',
    seconds: 90,
    peakResidentBytes: 1.5e9,
    bestEpoch: 0,
    validation,
    test,
    bestOnTest: { epoch: 0, accuracy: 0.9999, macroF1: 0.9999 },
    epochs: [{ loss: 1, validation, test, seconds: 4, tokens: 1000, tensors: 9, residentBytes: 1e9, learned: {} }],
    path: [],
    classes: ['negative', 'neutral', 'positive'],
    predictions: [[0, 0, 4, 2, 2, 0.1, 0.2, 0.7]],
    ...fields,
  };
}

/** A valid record of HGNN on Rest14. With `encoder: 'none'` it is of the model without an encoder. */
export function makeHgnnRecord({ settings: changes = {}, spec: specChanges = {}, ...fields } = {}) {
  const record = makeRecord({ vectors: 'GloVe 100-d', corpusHasTrees: true, ...fields });
  const hasNoEncoder = record.encoder === 'none';
  const settings = { ...getDefaultSettings('hgnn'), epochs: hasNoEncoder ? 9 : 1, ...changes };
  if (hasNoEncoder) delete settings.learningRate;
  const spec = {
    ...record.spec,
    model: 'hgnn',
    dataset: 'rest14',
    encoderRevision: record.encoder,
    settings,
    ...specChanges,
  };
  return { ...record, spec, key: computeRunKey(spec) };
}

/** Creates a config's results from `records[row][column]`. Rows past the given ones have none. */
export function createResults({ rows }, records, { columns = ['rest14'], official = true, overrides = {} } = {}) {
  return {
    preset: 'cpu',
    overrides,
    columns: columns.map((name) => ({ name, official })),
    rows: rows.map((row, index) => ({ ...row, records: columns.map((_, column) => records[index]?.[column] ?? []) })),
  };
}

/** Checks that a record's headline scores follow from its predictions and from its history. */
export function expectConsistent({ predictions, test, validation, epochs, bestEpoch, bestOnTest }) {
  const gold = predictions.map((prediction) => prediction[3]);
  const predicted = predictions.map((prediction) => prediction[4]);
  expect(test.accuracy).toBeCloseTo(accuracy(gold, predicted), 10);
  expect(test.macroF1).toBeCloseTo(macroF1(gold, predicted), 10);
  expect(epochs[bestEpoch]).toMatchObject({ test, validation });
  expect(validation.macroF1).toBe(Math.max(...epochs.map((epoch) => epoch.validation.macroF1)));
  expect(bestOnTest.macroF1).toBe(Math.max(...epochs.map((epoch) => epoch.test.macroF1)));
  expect(
    predictions.filter(([, , , , label, ...probabilities]) => probabilities[label] !== Math.max(...probabilities)),
  ).toEqual([]);
}
