import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'd3-array';
import { CONFIGS, makeRecord, createTempDirectory, PRESETS } from '../../../test/support.ts';
import { collectResults } from '../results/collect.ts';
import { loadClaims } from './load.ts';

const CLAIM = { claim: 'It wins', table: 'hyperabsa/table2', rows: ['dynamic'], against: ['fallback', 'elbow-0.2'] };

function loadTestClaims(changes = {}) {
  const directory = createTempDirectory();
  writeFileSync(join(directory, 'claims.yaml'), JSON.stringify([{ ...CLAIM, ...changes }]));
  return loadClaims(CONFIGS, directory);
}

/** Creates one run per element of `correctCounts`, which predicts that many of 100 aspects correctly. */
function createRuns(row, correctCounts, fields = {}) {
  return correctCounts.map((correctCount, index) => {
    const predictions = range(100).map((item) => [
      item,
      0,
      4,
      item % 2,
      item < correctCount ? item % 2 : 1 - (item % 2),
    ]);
    return makeRecord({ row, predictions, ...fields, spec: { seed: index + 1, ...fields.spec } });
  });
}

const claims = loadTestClaims();
const summarizeRecords = (...records) =>
  collectResults({ configs: CONFIGS, presets: PRESETS, claims, records: records.flat(), timings: [] }).claims;
const getRowObjects = ({ grid: [headings, ...rows] }) =>
  rows.map((row) => Object.fromEntries(row.map((text, column) => [headings[column], text])));

test("the project's claims name rows that exist", () => {
  expect(loadClaims(CONFIGS).length).toBeGreaterThan(0);
});

test.each([
  [{ table: 'hgnn/figure4' }, '0.table: "hgnn/figure4" is not a table of kind "scores"'],
  [{ against: ['falback'] }, '0.against: hyperabsa/table2 trains no row "falback"'],
  [{ against: ['dynamic'] }, 'a row is named twice'],
  [{ rows: ['dynamic', 'elbow-0.5', 'elbow-0.8'] }, 'name one row, or one for each'],
  [{ verdict: 'holds' }, 'verdict'],
])('a claim with %j is rejected', (changes, message) => {
  expect(() => loadTestClaims(changes)).toThrow(message);
});

test.each([
  [[90, 91, 89], [70, 70, 70], 'holds', '+20.00'],
  [[70, 70, 70], [90, 91, 89], 'reversed', '−20.00'],
  // The seeds disagree.
  [[95, 70, 75], [70, 70, 70], 'within noise', '+10.00'],
  // The seeds agree, but on too few sentences.
  [[72, 72, 72], [70, 70, 70], 'within noise', '+2.00'],
])('%j against %j: %s', (favoredRuns, otherRuns, verdict, gap) => {
  const { verdicts, headlines } = summarizeRecords(
    createRuns('dynamic', favoredRuns),
    createRuns('fallback', otherRuns),
  );
  const [line] = getRowObjects(verdicts);
  expect(line).toMatchObject({
    Verdict: expect.stringMatching(`^${verdict}`),
    Seeds: '3',
    'Published Acc gap': '+4.38',
  });
  expect(line['Our Acc gap'].split(' [')[0]).toBe(gap);
  expect(headlines[0]).toEqual({
    verdict: expect.stringMatching(new RegExp(verdict, 'i')),
    items: ['It wins (lap14, small, 3 seeds, 1 of 2 rows)'],
  });
});

test.each([
  [[70, 70, 70], 'within noise, below published', ['It wins (lap14, small: 0.00 [0.00, 0.00] against +4.38)']],
  [[75, 75, 75], 'holds', undefined],
  [[90, 90, 90], 'holds, above published', [expect.stringMatching(/\+20.00 .* against \+4.38/)]],
])('%j against 70 is compared with the published gap: %s', (favoredRuns, verdict, expectedItems) => {
  const { verdicts, headlines } = summarizeRecords(
    createRuns('dynamic', favoredRuns),
    createRuns('fallback', [70, 70, 70]),
  );
  expect(getRowObjects(verdicts)[0].Verdict).toBe(verdict);
  expect(headlines.find((headline) => headline.verdict.includes('excludes'))?.items).toEqual(expectedItems);
});

test.each([
  ['lap14', 2, '3', 'holds'],
  ['lap14', 1, '3, unpaired', 'within noise'],
  ['mams', 1, '3', 'holds'],
])('on %s, runs of format 2 against format %i have seeds "%s"', (dataset, format, seeds, verdict) => {
  // The gap is constant over seeds, but each side's scores vary widely.
  const { verdicts } = summarizeRecords(
    createRuns('dynamic', [60, 75, 90], { format: 2, spec: { dataset } }),
    createRuns('fallback', [50, 65, 80], { format, spec: { dataset } }),
  );
  expect(getRowObjects(verdicts)).toMatchObject([{ Seeds: seeds, Verdict: expect.stringMatching(`^${verdict}`) }]);
  expect(verdicts.notes.join().includes('Unpaired')).toBe(seeds.includes('unpaired'));
});

test('a claim is against the mean of the rows with the most seeds, and so is its published gap', () => {
  const both = [createRuns('dynamic', [90, 90, 90]), createRuns('fallback', [70, 70])];
  expect(getRowObjects(summarizeRecords(...both, createRuns('elbow-0.2', [80, 80])).verdicts)).toMatchObject([
    { Seeds: '2', 'Our Acc gap': expect.stringMatching(/^\+15.00 /), 'Published Acc gap': '+4.07' },
  ]);
  const { verdicts, details } = summarizeRecords(...both, createRuns('elbow-0.2', [80]));
  expect(getRowObjects(verdicts)).toMatchObject([
    { Against: 'hyperabsa/table2: fallback', 'Published Acc gap': '+4.38' },
  ]);
  expect(getRowObjects(details[0]).map(({ Verdict }) => Verdict)).toEqual([
    'holds, above published',
    'cannot be judged',
  ]);
});

test('one seed or no runs yield no verdict, but the published gap is listed', () => {
  const singleSeed = summarizeRecords(createRuns('dynamic', [90, 90]), createRuns('fallback', [10]));
  expect(singleSeed.verdicts).toBeUndefined();
  expect(getRowObjects(singleSeed.details[0])).toMatchObject([
    { Verdict: 'cannot be judged', 'Our Acc gap': '+80.00' },
  ]);
  expect(getRowObjects(summarizeRecords(createRuns('dynamic', [90, 90])).details[0])).toMatchObject([
    { Verdict: 'cannot be judged', 'Our Acc gap': 'no run', 'Published Acc gap': '+5.43' },
  ]);
});

test('each encoder has its own verdict, and other data has no published gap', () => {
  const large = { preset: 'paper', encoder: 'large', officialData: false, spec: { encoderRevision: 'large' } };
  const { verdicts } = summarizeRecords(
    ...[createRuns('dynamic', [90, 90]), createRuns('fallback', [70, 70])],
    ...[createRuns('dynamic', [70, 70], large), createRuns('fallback', [90, 90], large)],
  );
  expect(getRowObjects(verdicts)).toMatchObject([
    { Verdict: 'reversed', 'Published Acc gap': 'none' },
    { Verdict: 'holds, above published', 'Published Acc gap': '+4.38' },
  ]);
});

test('aspects are matched in any order, and runs with different aspects are rejected', () => {
  const [favoredRuns, otherRuns] = [createRuns('dynamic', [90, 85]), createRuns('fallback', [70, 70])];
  const transformPredictions = (change) =>
    otherRuns.map((run) => ({ ...run, predictions: change([...run.predictions]) }));
  expect(
    summarizeRecords(
      favoredRuns,
      transformPredictions((lines) => lines.reverse()),
    ).verdicts,
  ).toEqual(summarizeRecords(favoredRuns, otherRuns).verdicts);
  expect(() =>
    summarizeRecords(
      favoredRuns,
      transformPredictions((lines) => lines.slice(1)),
    ),
  ).toThrow('different test aspects');
});
