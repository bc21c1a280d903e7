import { Slots, type CInterface } from '../ffi/c-interface.ts';
import { openCuda } from '../ffi/library.ts';

const configuredDevices = new Set<number>();

/**
 * Moves this thread's work on a GPU off the default stream, which CUDA cannot capture. Eager and captured kernels then
 * share one stream, so cuBLAS allocates its workspaces outside the graphs' memory.
 */
export function selectCapturableStream(libraryDirectory: string, c: CInterface, deviceIndex: number): void {
  if (configuredDevices.has(deviceIndex)) return;
  const library = openCuda(libraryDirectory);
  const getStream = library.func('int32_t torch_get_cuda_stream_from_pool(bool, int32_t, void *)');
  const enterStream = library.func('int32_t aoti_torch_create_cuda_stream_guard(uintptr_t, int32_t, void *)');
  const result = new Slots(1);
  c.check(getStream(false, deviceIndex, result.words), 'get_cuda_stream_from_pool');
  // The guard is never deleted. It also makes the device current, which a capture needs.
  c.check(enterStream(result.get(0), deviceIndex, result.words), 'create_cuda_stream_guard');
  configuredDevices.add(deviceIndex);
}
