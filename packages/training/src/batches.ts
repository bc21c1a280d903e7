import type { Random } from '@aspectgraph/nn';

/** Groups items of similar length into batches, shortest first, which minimizes padding. Ties keep their order. */
export function batchesByLength<Item>(
  items: readonly Item[],
  batchSize: number,
  getLength: (item: Item) => number,
): Item[][] {
  const sorted = items.toSorted((a, b) => getLength(a) - getLength(b));
  return Array.from({ length: Math.ceil(items.length / batchSize) }, (_, i) =>
    sorted.slice(i * batchSize, (i + 1) * batchSize),
  );
}

/** The default for prediction. It amortizes a batch's overhead, and its activations still fit in a CPU's cache. */
const TOKENS_PER_BATCH = 2048;
const MAX_BATCH_SIZE = 128;

/**
 * Like `batchesByLength`, for prediction, with at most `maxTokens` padded tokens per batch. Batch sizes are powers of
 * two, except for the last, because a backend compiles its kernels for each shape.
 */
export function batchesByTokens<Item>(
  items: readonly Item[],
  getLength: (item: Item) => number,
  maxTokens = TOKENS_PER_BATCH,
): Item[][] {
  const sorted = items.toSorted((a, b) => getLength(a) - getLength(b));
  const batches: Item[][] = [];
  for (let start = 0, batchSize = MAX_BATCH_SIZE; start < sorted.length; start += batchSize) {
    const countTokens = (): number => {
      const batch = sorted.slice(start, start + batchSize);
      return batch.length * getLength(batch[batch.length - 1]);
    };
    while (batchSize > 1 && countTokens() > maxTokens) batchSize /= 2;
    batches.push(sorted.slice(start, start + batchSize));
  }
  return batches;
}

/** Returns one epoch's batches. Both their order and the assignment of equal-length items are random. */
export function shuffleBatches<Item>(
  items: readonly Item[],
  batchSize: number,
  getLength: (item: Item) => number,
  random: Random,
): Item[][] {
  return random.shuffle(batchesByLength(random.shuffle(items), batchSize, getLength));
}
