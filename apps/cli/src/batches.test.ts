import * as fc from 'fast-check';
import { iterateBatches } from './batches.ts';

const options = { maxSize: 4, maxWeight: 10, getWeight: (item) => item };

test('batches keep every item in order, within their bounds, and read no further ahead', async () => {
  const property = fc.asyncProperty(fc.array(fc.nat(12), { maxLength: 40 }), async (items) => {
    let readCount = 0;
    async function* generateItems() {
      while (readCount < items.length) yield items[readCount++];
    }
    const batchedItems = [];
    for await (const batch of iterateBatches(generateItems(), options)) {
      batchedItems.push(...batch);
      const sumItems = (values) => values.reduce((sum, item) => sum + item, 0);
      expect(batch.length).toBeLessThanOrEqual(4);
      expect(sumItems(batch.slice(0, -1))).toBeLessThan(10);
      expect(batch.length === 4 || sumItems(batch) >= 10 || batchedItems.length === items.length).toBe(true);
      expect(readCount).toBe(batchedItems.length);
    }
    expect(batchedItems).toEqual(items);
  });
  await fc.assert(property, { seed: 1 });
});

test('a batch times out on an idle source, and items before an error are yielded', async () => {
  let resume;
  async function* generateItems() {
    yield* [1, 2];
    await new Promise((resolve) => (resume = resolve));
    yield 3;
    throw new Error('broken');
  }
  const batches = iterateBatches(generateItems(), { ...options, timeoutMs: 1 });
  expect((await batches.next()).value).toEqual([1, 2]);
  resume();
  expect((await batches.next()).value).toEqual([3]);
  await expect(batches.next()).rejects.toThrow('broken');
});
