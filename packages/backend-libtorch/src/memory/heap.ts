import { openCRuntime, bindOptionalFunction } from '../ffi/library.ts';

// From glibc's <malloc.h>.
const M_TRIM_THRESHOLD = -1;
const M_MMAP_THRESHOLD = -3;

const TRIM_INTERVAL_MS = 15_000;

/**
 * Tunes glibc's heap for the short-lived results that libtorch allocates itself, and returns a function to call after
 * each optimizer step. Freed memory is retained to avoid page faults in the next step, and trimmed every
 * `TRIM_INTERVAL_MS` to limit fragmentation. It has no effect with other C libraries.
 */
export function tuneHeap(): () => void {
  const libc = openCRuntime();
  const mallopt = bindOptionalFunction(libc, 'int mallopt(int, int)');
  const trim = bindOptionalFunction(libc, 'int malloc_trim(size_t)');
  mallopt?.(M_MMAP_THRESHOLD, 2 ** 25);
  mallopt?.(M_TRIM_THRESHOLD, 2 ** 28);

  let trimmedAt = performance.now();
  return () => {
    if (performance.now() - trimmedAt < TRIM_INTERVAL_MS) return;
    trim?.(0);
    trimmedAt = performance.now();
  };
}
