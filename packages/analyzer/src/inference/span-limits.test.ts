import { fileURLToPath } from 'node:url';
import { useBackend } from '@aspectgraph/backends';
import * as tf from '@tensorflow/tfjs-core';
import { max, range } from 'd3-array';
import { loadAnalyzer } from './analyzer.ts';

const TEXT = 'The soup was cold and the service was slow, but the wine was good. '.repeat(3).replaceAll('.', ',');
const createOverlappingSpans = (count) =>
  range(count).map((index) => ({ start: index % 100, end: 102 + Math.floor(index / 100) }));
const loadFixture = (model) =>
  loadAnalyzer(fileURLToPath(new URL(`../../fixtures/format-1/${model}`, import.meta.url)), { backend: 'wasm' });
const getScores = (aspects) => aspects.map(({ probabilities }) => probabilities.good);

test('hgnn rejects 500 overlapping spans, and analyzes the other inputs', async () => {
  const analyzer = await loadFixture('hgnn');
  const [tooMany, overlapping, disjoint] = await analyzer.analyzeMany([
    { text: TEXT, aspects: createOverlappingSpans(500) },
    { text: TEXT, aspects: createOverlappingSpans(64) },
    { text: 'a '.repeat(100), aspects: ['a'] },
  ]);
  expect(tooMany.message).toMatch(/^The sentence at offset 0 has 500 aspects, some of which overlap\. .* at most 64/);
  expect([overlapping.length, disjoint.length]).toEqual([64, 100]);
  analyzer.dispose();
});

test("hgnn's memory does not grow with the number of dense graphs in a batch", async () => {
  await useBackend({ backend: 'wasm', purpose: 'prediction' });
  const analyzer = await loadFixture('hgnn');
  const inputs = range(32).map((index) => ({ text: 'a '.repeat(27 + (index % 4)), aspects: ['a'] }));
  let results;
  const { kernels } = await tf.profile(async () => (results = await analyzer.analyzeMany(inputs)));
  // The largest tensors have a row for each message, and these graphs have 25,000 in all.
  const rowCounts = kernels.flatMap(({ outputShapes }) => outputShapes.map(([rowCount = 0]) => rowCount));
  expect(max(rowCounts)).toBeGreaterThan(5000);
  expect(max(rowCounts)).toBeLessThan(16_384);
  for (const [index, { text, aspects }] of inputs.entries()) {
    const expected = getScores(await analyzer.analyze(text, { aspects }));
    expect(getScores(results[index])).toEqual(expected.map((score) => expect.closeTo(score, 5)));
  }
  analyzer.dispose();
});

test('hyperabsa scores 500 overlapping spans as it scores each alone', async () => {
  const analyzer = await loadFixture('hyperabsa');
  const [text, aspects] = [TEXT.slice(0, 110), createOverlappingSpans(500)];
  const scores = getScores(await analyzer.analyze(text, { aspects }));
  expect(scores).toHaveLength(500);
  expect(scores[499]).toBeCloseTo(getScores(await analyzer.analyze(text, { aspects: [aspects[499]] }))[0], 4);
  analyzer.dispose();
});
