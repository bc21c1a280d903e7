import * as tf from '@tensorflow/tfjs-core';
import * as fc from 'fast-check';
import '../../test/cpu-backend.ts';
import { expectSafeDisposal } from '../../test/disposal.ts';
import { AdamW } from '../optim/adamw.ts';
import { gatherRows } from '../ops/gather.ts';
import { Embedding } from './embedding.ts';

const ROW_COUNT = 12;
const createTable = () => tf.reshape(tf.range(0, 2 * ROW_COUNT), [ROW_COUNT, 2]);
const ids = fc.array(fc.nat(ROW_COUNT - 1), { minLength: 1, maxLength: 20 });

function train(variable, lookup, batches) {
  const optimizer = new AdamW([{ variables: [variable], learningRate: 0.1, weightDecay: 0 }]);
  for (const batch of batches) optimizer.minimize(() => tf.sum(tf.square(lookup(batch))));
}

test('training the rows in use gives the table that training all rows would', () => {
  fc.assert(
    fc.property(fc.array(ids, { minLength: 1, maxLength: 3 }), ids, (batches, requestedIds) => {
      const dense = tf.variable(createTable());
      train(dense, (batch) => gatherRows(dense, batch), batches);
      const sparse = new Embedding(createTable());
      train(sparse.unfreeze(batches.flat()), (batch) => sparse.lookup(batch), batches);
      expect(sparse.lookup(requestedIds).arraySync()).toEqual(gatherRows(dense, requestedIds).arraySync());
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('unfreezing more rows keeps what was learned', () => {
  const embedding = new Embedding(createTable());
  embedding.unfreeze([5]).assign(tf.tensor([[-1, -2]]));
  expect(embedding.unfreeze([2]).shape).toEqual([2, 2]);
  expect(embedding.lookup([2, 5, 0]).arraySync()).toEqual([
    [4, 5],
    [-1, -2],
    [0, 1],
  ]);
});

test.each([ROW_COUNT, -1, NaN])('rejects row %p', (id) => {
  expect(() => gatherRows(createTable(), [0, id])).toThrow(`There is no row ${id} in a table of 12 rows.`);
});

test('dispose is idempotent, and use after it is an error', async () => {
  const embedding = new Embedding(createTable());
  embedding.unfreeze([1]);
  await expectSafeDisposal(embedding, ['lookup', 'unfreeze', 'getTable']);
});
