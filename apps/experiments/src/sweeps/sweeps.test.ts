import { join } from 'node:path';
import * as fc from 'fast-check';
import { makeRecord } from '../../test/support.ts';
import { renderCsv } from '../artifacts/output/csv.ts';
import { CONFIG_DIRECTORY } from '../common/paths.ts';
import { parseUserConfig } from '../config/user-config.ts';
import { expandSweep } from './expand.ts';
import { loadSweep } from './load.ts';
import { buildSweepOutput } from './output.ts';
import { rankConfigurations } from './rank.ts';
import { sweepSchema } from './schema.ts';

const expand = (sweep) => expandSweep(sweepSchema.parse(sweep));
const createRandomSearch = (space, options = {}) => ({ random: { trials: 5, space, ...options } });
const ELEVEN_VALUES = Array.from({ length: 11 }, (_, index) => index + 1);

test('a grid is every combination', () => {
  expect(expand({ grid: { heads: [1, 2], learnCutoff: [true, false] } })).toEqual([
    { heads: 1, learnCutoff: true },
    { heads: 1, learnCutoff: false },
    { heads: 2, learnCutoff: true },
    { heads: 2, learnCutoff: false },
  ]);
});

test('samples follow their distributions, and reach both ends of an integer range', () => {
  const space = {
    learningRate: { logUniform: [1e-6, 1e-2] },
    dropout: { uniform: [0.1, 0.5] },
    epochs: { integer: [2, 4] },
    linkage: ['ward', 'single'],
  };
  const samples = expand(createRandomSearch(space, { trials: 1000 }));
  const getFraction = (predicate) => samples.filter(predicate).length / samples.length;
  expect(getFraction(({ learningRate }) => learningRate < 1e-5)).toBeCloseTo(1 / 4, 1);
  expect(getFraction(({ dropout }) => dropout < 0.2)).toBeCloseTo(1 / 4, 1);
  for (const value of [2, 3, 4]) expect(getFraction(({ epochs }) => epochs === value)).toBeCloseTo(1 / 3, 1);
  expect(getFraction(({ linkage }) => linkage === 'ward')).toBeCloseTo(1 / 2, 1);
});

test('samples stay in range, depend on the seed, and are kept by a longer search', () => {
  const bounds = fc.uniqueArray(fc.integer({ min: 1, max: 99_999 }), { minLength: 2, maxLength: 2 });
  const property = fc.property(bounds, fc.nat(), (ends, seed) => {
    const [low, high] = ends.map((end) => end / 1e5).sort((a, b) => a - b);
    const space = { dropout: { uniform: [low, high] }, rho: { logUniform: [low, high] } };
    const samples = expand(createRandomSearch(space, { seed }));
    expect(samples.flatMap(Object.values).filter((value) => !(value >= low && value <= high))).toEqual([]);
    expect(expand(createRandomSearch(space, { seed, trials: 9 })).slice(0, samples.length)).toEqual(samples);
    expect(expand(createRandomSearch(space, { seed: seed + 1 }))).not.toEqual(samples);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test('a configuration that is drawn twice is listed once', () => {
  expect(expand(createRandomSearch({ heads: [1, 2] }, { trials: 50 }))).toHaveLength(2);
});

test.each([
  [{ grid: { learningrate: [1e-4] } }, /grid.learningrate: no such setting.*Did you mean learningRate\?/],
  [{ settings: { epocs: 1 }, grid: { heads: [1] } }, /settings.epocs: .*Did you mean epochs\?/],
  [{ model: 'hgnn', grid: { rho: [0.5] } }, /no such setting in hgnn/],
  [{ grid: { rho: [0.5, 2] } }, /grid.rho: .*<=1/],
  [{ grid: { linkage: ['wart'] } }, /ward/],
  [{ grid: { heads: [1, 1] } }, /listed twice/],
  [
    { grid: { heads: ELEVEN_VALUES, epochs: ELEVEN_VALUES, batchSize: ELEVEN_VALUES } },
    /1331 configurations, and the limit is 1000/,
  ],
  [{ settings: { heads: 1 }, grid: { heads: [2] } }, /fixed under settings too/],
  [{ grid: {} }, /at least one setting/],
  [{}, /either a grid or a random search/],
  [{ gird: {} }, /gird/],
  [createRandomSearch({ dropout: { uniform: [0, 1.5] } }), /random.space.dropout: .*<1/],
  [createRandomSearch({ epochs: { uniform: [1, 5] } }), /random.space.epochs: .*int/],
  [createRandomSearch({ dropout: { uniform: [0.5, 0.1] } }), /first bound/],
  [createRandomSearch({ dropout: { logUniform: [0, 0.1] } }), /logUniform.0: .*>0/],
  [createRandomSearch({ dropout: { normal: [0, 0.1] } }), /uniform, logUniform and integer/],
])('%j is rejected', (sweep, message) => {
  return expect(parseUserConfig(sweep, sweepSchema, { source: 'Sweep' })).rejects.toThrow(message);
});

test.each([
  ['cutoff.yaml', 6],
  ['recipe.yaml', 12],
])('the example %s has %i configurations', async (file, size) => {
  expect(expandSweep(await loadSweep(join(CONFIG_DIRECTORY, 'sweeps', file)))).toHaveLength(size);
});

describe('the ranking', () => {
  const failure = { dataset: 'lap14', seed: 2, reason: 'It diverged.' };
  const createTrial = (heads, validations, score, failures = []) => ({
    settings: { heads },
    records: validations.map((macroF1, index) =>
      makeRecord({ score, spec: { seed: index + 1 }, validation: { macroF1, accuracy: 1 - macroF1 } }),
    ),
    failures,
  });
  const TRIALS = [
    createTrial(1, [], 0, [failure, failure]),
    createTrial(2, [0.99], 0.9, [failure]),
    createTrial(3, [0.5, 0.6], 0.9),
    createTrial(4, [0.6, 0.8], 0.1),
    createTrial(5, [0.6, 0.5], 0.2),
  ];
  const getRanks = (metric) =>
    rankConfigurations(TRIALS, metric).map(({ settings, rank }) => `${settings.heads}:${rank}`);

  test('follows validation alone, shares ties, and puts what has a failed run last', () => {
    expect(getRanks('macroF1')).toEqual(['4:1', '3:2', '5:2', '2:undefined', '1:undefined']);
    expect(getRanks('accuracy')).toEqual(['3:1', '5:1', '4:3', '2:undefined', '1:undefined']);
  });

  test('shows failures with their reason, and counts none as a score', () => {
    const sweep = sweepSchema.parse({ grid: { heads: [1, 2, 3, 4, 5] } });
    const context = { preset: 'cpu', overrides: {}, datasets: ['lap14'], seeds: [1, 2] };
    const output = buildSweepOutput(sweep, rankConfigurations(TRIALS, 'macroF1'), context);
    expect(output.grid[1]).toEqual(['1', '4', '70.00 ± 14.14', '5.00 ± 0.00', '2']);
    expect(output.grid.slice(-2)).toEqual([
      ['incomplete', '2', '99.00', '45.00', '1 of 2'],
      ['failed', '1', 'no run', 'no run', '0 of 2'],
    ]);
    expect(output.notes).toContain('Failed with heads=2 (lap14, seed 2): It diverged.');
    expect(renderCsv(output)).toContain('\n,failed,1,macroF1,,,,,0,2,It diverged.,');
  });
});
