/** A first-fit allocator over [0, capacity) that coalesces adjacent free ranges. */
export class FreeList {
  /** Sorted, and never adjacent. */
  readonly #freeRanges: { start: number; end: number }[];

  constructor(capacity: number) {
    this.#freeRanges = [{ start: 0, end: capacity }];
  }

  /** Returns the offset of a new range of `size`, or undefined if no free range is large enough. */
  allocate(size: number): number | undefined {
    const index = this.#freeRanges.findIndex(({ start, end }) => end - start >= size);
    if (index < 0) return undefined;
    const range = this.#freeRanges[index];
    range.start += size;
    if (range.start === range.end) this.#freeRanges.splice(index, 1);
    return range.start - size;
  }

  free(start: number, size: number): void {
    const freeRanges = this.#freeRanges;
    const freed = { start, end: start + size };
    let index = freeRanges.findLastIndex((range) => range.start < start) + 1;
    if (freeRanges[index]?.start === freed.end) freed.end = freeRanges.splice(index, 1)[0].end;
    if (freeRanges[index - 1]?.end === freed.start) freed.start = freeRanges.splice(--index, 1)[0].start;
    freeRanges.splice(index, 0, freed);
  }
}
