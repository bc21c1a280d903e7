import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as tf from '@tensorflow/tfjs-core';
import '../../test/cpu-backend.ts';
import { createLinear } from '../layers/linear.ts';
import { listNamedTensors, restoreWeights, saveWeights } from './named-weights.ts';
import { createRandom } from '../core/random.ts';
import { openSafetensors } from './safetensors.ts';

const directory = mkdtempSync(join(tmpdir(), 'aspectgraph-weights-'));
const path = join(directory, 'weights.safetensors');
afterAll(() => rmSync(directory, { recursive: true }));

const createWeights = (seed, outputSize = 2) => ({
  layers: [createLinear(3, outputSize, createRandom(seed, 'test'))],
  epsilon: 0.1,
});
const readValues = (weights) => listNamedTensors(weights).map(([name, tensor]) => [name, tensor.arraySync()]);

test('nested weights round-trip exactly, keyed by their paths', async () => {
  const [saved, restored] = [createWeights(1), createWeights(2)];
  await saveWeights(path, saved);
  restoreWeights(path, restored);
  expect(readValues(restored)).toEqual(readValues(saved));
  expect(readValues(saved).map(([name]) => name)).toEqual(['layers.0.weight', 'layers.0.bias']);
  expect(() => restoreWeights(path, createWeights(1, 4))).toThrow(
    'layers.0.weight has shape [3,2], and the model needs [3,4]',
  );
  expect(() => restoreWeights(path, { other: saved.layers[0].bias })).toThrow('no tensor named other');
});

test("half precision has the bytes that Python's safetensors writes", async () => {
  const reference = new URL('../../fixtures/weights.safetensors', import.meta.url);
  await saveWeights(
    path,
    {
      f16: tf.tensor([
        [1.5, -2, 0],
        [2 ** -20, 1024.2, -0.375],
      ]),
    },
    'F16',
  );
  expect(readFileSync(reference).includes(readFileSync(path).subarray(-12))).toBe(true);
  const file = openSafetensors(path);
  expect([...file.readRow('f16', 1)]).toEqual([2 ** -20, 1024, -0.375]);
  expect(() => file.readRow('f16', 2)).toThrow('f16 has no row 2');
  file.close();
});
