import { Lookahead } from '@aspectgraph/datasets';

export interface BatchOptions<Item> {
  /** Maximum number of items in a batch. */
  maxSize: number;
  /** A batch also ends once the sum of `getWeight` over its items reaches this value. */
  maxWeight: number;
  getWeight: (item: Item) => number;
  /** Maximum wait for further items after a batch's first. Default: no limit. */
  timeoutMs?: number;
}

/**
 * Groups the items of `source`, with at most one pending read ahead. If `source` throws, the preceding items are
 * yielded first. The caller closes `source`, since a read may be pending.
 */
export async function* iterateBatches<Item>(
  source: AsyncIterable<Item> | Iterable<Item>,
  { maxSize, maxWeight, getWeight, timeoutMs }: BatchOptions<Item>,
): AsyncGenerator<Item[]> {
  const queue = new Lookahead(source);
  while ((await queue.peek(0)) !== undefined) {
    let totalWeight = 0;
    // The predicate is called once for each item, when that is the last in the buffer.
    await queue.fill(
      (items) => (totalWeight += getWeight(items[items.length - 1])) >= maxWeight || items.length >= maxSize,
      timeoutMs,
    );
    yield queue.buffer.splice(0);
  }
}
