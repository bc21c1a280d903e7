import koffi from 'koffi';
import { openCuda, bindOptionalFunction, type CFunction } from '../ffi/library.ts';

/** Kernels that were captured with the addresses that they use, and are launched as one. */
export interface Graph {
  replay(): void;
}

/** Device memory shared by a set of graphs. The results of one graph are valid until another one runs. */
export interface GraphPool {
  /** Kernels are captured instead of launched until the returned function is called. They allocate from the pool. */
  beginCapture(): () => Graph;
  /** Frees the graphs. */
  release(): void;
}

// libtorch's C interface has no graphs. These are the members of at::cuda::CUDAGraph, by their mangled names on Linux.
const FUNCTIONS = {
  construct: 'void _ZN2at4cuda9CUDAGraphC1Eb(void *, bool)',
  begin:
    'void _ZN2at4cuda9CUDAGraph13capture_beginESt4pairIyyE21cudaStreamCaptureMode(void *, uint64_t, uint64_t, int)',
  end: 'void _ZN2at4cuda9CUDAGraph11capture_endEv(void *)',
  replay: 'void _ZN2at4cuda9CUDAGraph6replayEv(void *)',
  destroy: 'void _ZN2at4cuda9CUDAGraphD1Ev(void *)',
};
const CREATE_POOL_ID = '_ZN2at4cuda17graph_pool_handleEv';
/** An upper bound on `sizeof(CUDAGraph)`. */
const OBJECT_BYTES = 8192;
/** `cudaStreamCaptureModeThreadLocal`: calls from other threads do not invalidate a capture. */
const THREAD_LOCAL = 1;

interface PoolState {
  id: { first: number; second: number };
  graphs: unknown[];
}

/** Returns a factory of pools. Throws if this libtorch lacks one of the functions. */
export function bindGraphs(libraryDirectory: string): () => GraphPool {
  const library = openCuda(libraryDirectory);
  const bound = Object.entries(FUNCTIONS).map(([name, prototype]) => {
    const call = bindOptionalFunction(library, prototype);
    if (!call) throw new Error(`The libtorch in ${libraryDirectory} does not export CUDAGraph's "${name}" function.`);
    return [name, call];
  });
  const call = Object.fromEntries(bound) as Record<keyof typeof FUNCTIONS, CFunction>;
  const createPoolId = library.func(CREATE_POOL_ID, koffi.struct({ first: 'uint64_t', second: 'uint64_t' }), []);
  // libtorch keeps an unused pool's memory until this process runs out, so pools are reused. Each keeps its first
  // graph, because libtorch aborts on a capture into a pool whose graphs have all been destroyed.
  const idlePools: PoolState[] = [];

  return () => {
    const pool: PoolState = idlePools.shift() ?? { id: createPoolId(), graphs: [] };
    return {
      beginCapture() {
        const graph = koffi.alloc('uint8_t', OBJECT_BYTES);
        call.construct(graph, false);
        call.begin(graph, pool.id.first, pool.id.second, THREAD_LOCAL);
        pool.graphs.push(graph);
        return () => {
          call.end(graph);
          return { replay: () => call.replay(graph) };
        };
      },
      release() {
        for (const graph of pool.graphs.splice(1)) {
          call.destroy(graph);
          koffi.free(graph);
        }
        idlePools.push(pool);
      },
    };
  };
}
