import { createRandom } from '@aspectgraph/nn';

/** Samples at most `size` items, in order. With the same `seed` and `streamName`, a smaller sample is a subset of a larger one. */
export function sampleItems<Item>(items: readonly Item[], size: number, seed: number, streamName: string): Item[] {
  const selectedIndices = new Set(
    createRandom(seed, streamName)
      .shuffle([...items.keys()])
      .slice(0, size),
  );
  return items.filter((_, index) => selectedIndices.has(index));
}
