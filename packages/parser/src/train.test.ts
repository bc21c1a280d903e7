import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { useBackend } from '@aspectgraph/backends';
import * as tf from '@tensorflow/tfjs-core';
import { createRandomVectors, tempDirectory } from '../../encoders/test/vectors.ts';
import { createConllu } from '../test/trees.ts';
import { attachmentScores } from './attachment.ts';
import { loadParser } from './checkpoint.ts';
import { readConllu } from './conllu.ts';
import { trainParser } from './train.ts';

const trees = readConllu(
  createConllu(
    'The/DET/2/det soup/NOUN/4/nsubj was/AUX/4/cop cold/ADJ/0/root',
    'We/PRON/2/nsubj sat/VERB/0/root by/ADP/5/case the/DET/5/det window/NOUN/2/obl',
    'Awful/ADJ/2/amod fan/NOUN/0/root',
  ),
);
const out = join(tempDirectory, 'parser');

beforeAll(() => useBackend({ backend: 'libtorch' }), 1_800_000);

test('scores count heads, then relations with their subtypes, and tags', () => {
  const predicted = {
    heads: [2, 4, 2, 0],
    relations: ['det', 'nsubj:pass', 'cop', 'root'],
    tags: ['DET', 'X', 'X', 'X'],
  };
  expect(attachmentScores({ parseWords: () => [predicted] }, [trees[0]])).toEqual({ uas: 0.75, las: 0.5, tags: 0.25 });
});

test('learns a small treebank, writes a parser that loads, and leaks nothing', async () => {
  const vectors = await createRandomVectors(trees.flatMap(({ text }) => text.split(' ')));
  const sizes = { spelling: 8, units: 24, layers: 1, arc: 16, relation: 8 };
  const train = new Array(16).fill(trees).flat();
  await trainParser(
    { train, development: trees },
    { vectors, out, sizes, epochs: 30, batchSize: 8, headLearningRate: 0.02 },
  );
  const parser = await loadParser(out);
  expect(attachmentScores(parser, trees)).toMatchObject({ uas: 1, las: 1 });
  parser.dispose();
  expect(tf.memory().numTensors).toBe(0);
});

test('a truncated or newer parser is rejected with its file name', async () => {
  truncateSync(join(out, 'parser.safetensors'), 5000);
  await expect(loadParser(out)).rejects.toThrow(/parser.safetensors: it is truncated/);
  const path = join(out, 'parser.json');
  writeFileSync(path, readFileSync(path, 'utf8').replace('"format":1', '"format":2'));
  await expect(loadParser(out)).rejects.toThrow(/parser.json: .*parser format 1 only/);
});
