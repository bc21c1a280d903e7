import { useBackend } from '@aspectgraph/backends';
import * as tf from '@tensorflow/tfjs-core';
import * as fc from 'fast-check';
import { planPacking } from './packing.ts';

beforeAll(() => useBackend({ backend: 'wasm', purpose: 'prediction' }));

test('pad and pack are inverses, and little padding remains', () => {
  const property = fc.property(
    fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1, maxLength: 12 }),
    (lengths) => {
      const maxLength = Math.max(...lengths);
      const { paddedIndices, arrange, pad, pack } = planPacking(lengths, maxLength);
      const rows = paddedIndices.map((index) => [Math.floor(index / maxLength), index % maxLength]);
      const tokenCount = lengths.reduce((a, b) => a + b);
      expect(rows.length).toBeLessThan((tokenCount + 16) / 0.97);
      tf.tidy(() => {
        const padded = pad(arrange(tf.tensor2d(rows)));
        expect(padded.arraySync().map((paddedRows, sequence) => paddedRows.slice(0, lengths[sequence]))).toEqual(
          lengths.map((length, sequence) => Array.from({ length }, (_, position) => [sequence, position])),
        );
        expect([...pack(padded).dataSync()]).toEqual(rows.flat());
      });
    },
  );
  fc.assert(property, { seed: 1, numRuns: 50 });
});
