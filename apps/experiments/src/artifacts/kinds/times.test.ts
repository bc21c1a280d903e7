import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { getConfig, createTempDirectory } from '../../../test/support.ts';
import { readTimings } from '../../runs/timing.ts';
import { buildArtifact } from '../build.ts';

const createThroughput = (seconds) => ({
  epochs: 3,
  steps: 99,
  timedSteps: 6,
  epochSeconds: seconds / 4,
  inferenceSeconds: 1,
  runSeconds: seconds,
});
const createTiming = (...measurements) => ({
  format: 1,
  id: 'some/table',
  preset: 'cpu',
  overrides: {},
  date: '2026-01-01T00:00:00.000Z',
  hardware: 'Some CPU',
  threads: 2,
  backend: 'libtorch',
  measurements: measurements.map((measurement) => ({
    label: measurement.method,
    encoder: 'small',
    dataset: 'rest14',
    officialData: true,
    ...measurement,
  })),
});

test('a time is the median of its rounds, and a failure includes its reason', () => {
  const { grid, notes } = buildArtifact(
    getConfig('hyperabsa/table8'),
    createTiming(
      { method: 'gmm', rounds: [200, 119.96, 100].map(createThroughput) },
      { method: 'kmeans', rounds: [], failure: 'Out of memory.' },
    ),
  );
  expect(grid.slice(1)).toEqual([
    ['gmm', '2:00.0 (44:15)'],
    ['kmeans', 'failed (144:20)'],
  ]);
  expect(notes.join()).toMatch(/100% longer.*kmeans failed on rest14: Out of memory/);
});

test('a quoted row has only published times, and only on the pinned data', () => {
  const buildGrid = (officialData) =>
    buildArtifact(
      getConfig('hgnn/table5'),
      createTiming({ method: 'hgnn-bert', rounds: [createThroughput(8)], officialData }),
    ).grid;
  expect(buildGrid(true).slice(1)).toEqual([
    ['hgnn-bert', '2.00 s (347 s)', '1.00 s (41 s)'],
    ['IDGNN (quoted)', '(386 s)', '(45 s)'],
  ]);
  expect(buildGrid(false).slice(1)).toEqual([['hgnn-bert', '2.00 s', '1.00 s']]);
});

test('reads a timing file, and rejects another format with the file name', () => {
  const directory = createTempDirectory();
  const timing = createTiming({ method: 'gmm', rounds: [createThroughput(1)] });
  writeFileSync(join(directory, 'one.json'), JSON.stringify(timing));
  expect(readTimings(directory)).toEqual([timing]);
  writeFileSync(join(directory, 'two.json'), JSON.stringify({ ...timing, format: 2 }));
  expect(() => readTimings(directory)).toThrow(/two\.json[^]*format/);
});
