import { chooseBackend, getRequestedKernelPath, type BackendOptions } from '@aspectgraph/backends';
import type { RunEnvironment } from '../planning/plan.ts';

/**
 * Returns the target that a queue's workers must match. It depends on the options and this machine, never on the
 * connected workers, so the same command always plans the same runs. It installs nothing, and needs no GPU.
 */
export async function chooseTarget({
  backend,
  device,
  precision,
  kernelPath,
  log,
}: BackendOptions): Promise<RunEnvironment> {
  if (device?.startsWith('cuda:')) throw new Error('With --queue, each worker chooses its GPUs. Use --device cuda.');
  if (device !== 'cuda' || backend === 'wasm')
    return chooseBackend({ backend, device, precision, kernelPath, install: false, log });
  // A worker's defaults on any GPU since Ampere.
  if (backend === 'tensorflow') return { backend, device, precision: precision ?? 'float32' };
  return {
    backend: backend ?? 'libtorch',
    device,
    precision: precision ?? 'bfloat16',
    kernelPath: getRequestedKernelPath(device, kernelPath) ?? 'graphs',
  };
}
