import { createRandom } from '@aspectgraph/nn';
import * as fc from 'fast-check';
import { batchesByTokens, shuffleBatches } from './batches.ts';

const getLength = ({ length }) => length;

test('an epoch has each item once, in batches whose lengths do not interleave', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(30), { maxLength: 80 }), fc.integer({ min: 1, max: 9 }), (lengths, size) => {
      const items = lengths.map((length, id) => ({ length, id }));
      const batches = shuffleBatches(items, size, getLength, createRandom(1, 'test'));
      expect(batches.flat().toSorted((a, b) => a.id - b.id)).toEqual(items);
      expect(batches.filter((batch) => batch.length !== size)).toHaveLength(items.length % size ? 1 : 0);
      const ordered = batches.toSorted((a, b) => a[0].length - b[0].length || a.at(-1).length - b.at(-1).length);
      expect(ordered.flat().map(getLength)).toEqual(lengths.toSorted((a, b) => a - b));
    }),
    { seed: 1 },
  );
});

test('each epoch samples different batches', () => {
  const items = Array.from({ length: 40 }, (_, id) => ({ length: 5, id }));
  const random = createRandom(1, 'test');
  const sampleBatches = () =>
    new Set(shuffleBatches(items, 4, getLength, random).map((batch) => JSON.stringify(batch)));
  expect(sampleBatches()).not.toEqual(sampleBatches());
});

test('batches for prediction hold every item once, in order of length, within the budget of tokens', () => {
  const property = fc.property(
    fc.array(fc.integer({ min: 1, max: 3000 }), { maxLength: 300, size: 'max' }),
    (lengths) => {
      const batches = batchesByTokens(lengths, (length) => length);
      expect(batches.flat()).toEqual(lengths.toSorted((a, b) => a - b));
      for (const batch of batches) expect(batch.length === 1 || batch.length * batch.at(-1) <= 2048).toBe(true);
    },
  );
  fc.assert(property, { seed: 1 });
  expect(batchesByTokens(new Array(134).fill(30), Number).map(({ length }) => length)).toEqual([64, 64, 6]);
  expect(batchesByTokens(new Array(70).fill(30), Number, 1024).map(({ length }) => length)).toEqual([32, 32, 6]);
});
