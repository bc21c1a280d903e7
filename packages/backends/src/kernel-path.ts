import { join } from 'node:path';
import type { CpuInfo } from './cpu.ts';
import { hasSymbolTable } from '@aspectgraph/backend-libtorch/ffi/symbols';
import { KERNEL_PATHS, parseChoice, type BackendChoice, type KernelPath } from './types.ts';

/** Returns the kernel path that `option` or the environment requests for `device`, if any. */
export function getRequestedKernelPath(device: string, option?: string): KernelPath | undefined {
  const onGpu = device !== 'cpu';
  if (option !== undefined) {
    const kernelPath = parseChoice('kernel path', option, KERNEL_PATHS);
    if (kernelPath !== (onGpu ? 'onednn' : 'graphs')) return kernelPath;
    throw new Error(`The kernel path ${kernelPath} does not exist on ${device}.`);
  }
  const { ASPECTGRAPH_ONEDNN: oneDnn, ASPECTGRAPH_CUDA_TUNING: tuning } = process.env;
  if (!onGpu) return oneDnn === 'off' ? 'operators' : undefined;
  if (!tuning) return undefined;
  return parseChoice('ASPECTGRAPH_CUDA_TUNING', tuning, ['on', 'off']) === 'on' ? 'graphs' : 'operators';
}

/** Selects `onednn` wherever it is supported. A libtorch that is not installed yet will be an official build. */
export function chooseCpuKernelPath(
  { precision, location }: Pick<BackendChoice, 'precision' | 'location'>,
  cpu: CpuInfo,
): KernelPath {
  const isSupported =
    process.platform === 'linux' &&
    process.arch === 'x64' &&
    // Without bfloat16 instructions, oneDNN may reject the type.
    (precision !== 'bfloat16' || cpu.bfloat16) &&
    (location === undefined || hasSymbolTable(join(location, 'libtorch_cpu.so')));
  return isSupported ? 'onednn' : 'operators';
}
