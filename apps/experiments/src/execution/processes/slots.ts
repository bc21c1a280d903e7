import { chooseBackend, probeGpuCapacity, type BackendChoice } from '@aspectgraph/backends';
import { pluralize } from '@aspectgraph/messages';
import { groups, range, sort } from 'd3-array';
import { joinDistinct } from '../../common/format.ts';

export interface SlotOptions {
  /** The value of `--device`. */
  device?: string;
  /** The number of processes. Default: as many as fit on the GPUs, or one on the CPU. */
  jobs?: number;
  /** The number of runs, if known. */
  runCount?: number;
}

/** Estimates for a base encoder's run, with its CUDA context. A run that needs more GPU memory is retried. */
const GPU_BYTES_PER_PROCESS = 5 * 2 ** 30;
const HOST_BYTES_PER_PROCESS = 4 * 2 ** 30;

const hostEnvironment = { chooseBackend, probeGpuCapacity, getAvailableMemory: () => process.availableMemory() };
type HostEnvironment = typeof hostEnvironment;

/** Returns the backend of each training process. On the CPU they share the threads evenly, and on a GPU each has one. */
export async function chooseSlots(
  first: BackendChoice,
  { device, jobs, runCount = Infinity }: SlotOptions,
  host = hostEnvironment,
): Promise<BackendChoice[]> {
  if (first.device === 'cpu') {
    const processCount = Math.min(jobs ?? 1, runCount);
    return range(processCount).map((index) => ({
      ...first,
      threads: Math.max(1, Math.ceil((first.threads - index) / processCount)),
    }));
  }
  const maxProcessCount = Math.min(jobs ?? Infinity, runCount);
  const gpus = await listGpuBackends(first, device?.includes(':') ? 1 : maxProcessCount, host);
  const slots =
    jobs === undefined
      ? await fillGpus(gpus, runCount, host)
      : range(maxProcessCount).map((index) => gpus[index % gpus.length]);
  return slots.map((slot) => ({ ...slot, threads: 1 }));
}

async function listGpuBackends(
  first: BackendChoice,
  maxCount: number,
  host: HostEnvironment,
): Promise<BackendChoice[]> {
  const gpus = [first];
  const { backend, precision, kernelPath } = first;
  while (gpus.length < maxCount) {
    const options = { backend, precision, kernelPath, device: `cuda:${gpus.length}`, install: false };
    // `chooseBackend` throws for an index past the last usable GPU.
    const next = await host.chooseBackend(options).catch(() => undefined);
    if (next?.location === undefined) break;
    gpus.push(next);
  }
  return gpus;
}

/** Assigns one process to each GPU, then more round-robin while GPU memory, host memory and cores remain. */
async function fillGpus(gpus: BackendChoice[], runCount: number, host: HostEnvironment): Promise<BackendChoice[]> {
  const hostLimit = Math.min(runCount, gpus[0].threads, Math.floor(host.getAvailableMemory() / HOST_BYTES_PER_PROCESS));
  if (hostLimit <= gpus.length) return gpus;
  const slotsByGpu = await Promise.all(
    gpus.map(async (gpu) => {
      const capacity = await host.probeGpuCapacity(gpu.device).catch(() => undefined);
      const fitCount = capacity && !capacity.isExclusive ? Math.floor(capacity.freeBytes / GPU_BYTES_PER_PROCESS) : 1;
      return range(Math.max(1, fitCount)).map((rank) => ({ gpu, rank }));
    }),
  );
  return sort(slotsByGpu.flat(), ({ rank }) => rank)
    .slice(0, hostLimit)
    .map(({ gpu }) => gpu);
}

/** Returns `each with 2 threads`, or `8 on cuda:0, 7 on cuda:1`. */
export function describeSlots(slots: BackendChoice[]): string {
  if (slots[0].device === 'cpu') {
    const threadCounts = slots.map(({ threads }) => pluralize(threads, 'thread'));
    return `each with ${joinDistinct(threadCounts, ' or ')}`;
  }
  return groups(slots, ({ device }) => device)
    .map(([device, deviceSlots]) => `${deviceSlots.length} on ${device}`)
    .join(', ');
}
