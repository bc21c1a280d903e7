import { globSync } from 'node:fs';
import { CHECKOUT_DIRECTORY } from '../../common/paths.ts';
import { MODEL_NAMES } from '../models/registry.ts';
import { collectModelDigests, getCodeHash } from './code-hash.ts';

const listModules = (model) =>
  Object.keys(collectModelDigests(model)).map((id) => id.replace(/^@aspectgraph\/|\/dist(?=\/)|\.js$/g, ''));

test.each(MODEL_NAMES)("%s covers its own spec, but neither the registry nor another model's spec", (model) => {
  const modules = listModules(model);
  expect(modules.filter((id) => /^models\/(specs\/|registry|index$)/.test(id))).toEqual([`models/specs/${model}`]);
  expect(modules.filter((id) => /^experiments\/(?!runs|common)|^(viz|analyzer)\//.test(id))).toEqual([]);
});

test('each model has its own hash', () => {
  expect(new Set(MODEL_NAMES.map(getCodeHash)).size).toBe(MODEL_NAMES.length);
});

test.each([
  ['hyperabsa', /^hypergraph-nn\/hyperabsa$/, /^(hybrid-graph|baselines)\/|training\/(hgnn|parse)$/],
  ['hgnn', /^experiments\/runs\/training\/parse$/, /^(hypergraph-nn|clustering-cutoff|baselines)\//],
  ['ian', /^baselines\/(.*\/)?ian$/, /^baselines\/(.*\/)?(ram|rgat|index)$/],
])('%s covers %s, and not %s', (model, included, excluded) => {
  const modules = listModules(model);
  expect(modules).toContainEqual(expect.stringMatching(included));
  expect(modules.filter((id) => excluded.test(id))).toEqual([]);
});

test("together, the models cover the app's training code, the loop, the layers and the backend", () => {
  const modules = MODEL_NAMES.flatMap(listModules);
  const trainingModules = globSync('experiments/src/runs/training/*.ts', { cwd: `${CHECKOUT_DIRECTORY}/apps` })
    .filter((file) => !/\.test|throughput/.test(file))
    .map((file) => file.replace(/\/src|\.ts$/g, ''));
  expect(trainingModules).not.toEqual([]);
  expect(modules).toEqual(expect.arrayContaining(trainingModules));
  for (const pattern of [
    /^training\/.*fit$/,
    /^nn\/.*linear$/,
    /libtorch/,
    /^datasets\//,
    /^@tensorflow\/tfjs-core@/,
  ]) {
    expect(modules).toContainEqual(expect.stringMatching(pattern));
  }
});
