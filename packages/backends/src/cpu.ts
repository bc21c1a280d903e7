import { readFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';

export interface CpuInfo {
  name: string;
  /** `OMP_NUM_THREADS`, else the physical cores that this process may use. */
  threads: number;
  /** Whether it multiplies bfloat16 in hardware. */
  bfloat16: boolean;
  /** Whether it sums products of int8 in 32 bits. Older instructions overflow. */
  int8: boolean;
}

/** Parses Linux's /proc/cpuinfo. `coreCount` is 0 if it has no core IDs. */
export function parseCpuInfo(text: string): Pick<CpuInfo, 'bfloat16' | 'int8'> & { coreCount: number } {
  const coreCount = Array.from(text.matchAll(/^physical id\s*: (\d+)$[^]*?^core id\s*: (\d+)$/gm), ([, chip, core]) =>
    [chip, core].join(),
  );
  return {
    coreCount: new Set(coreCount).size,
    bfloat16: /\b(avx512_bf16|amx_bf16)\b/.test(text),
    int8: /\b(avx512_vnni|avx_vnni)\b/.test(text),
  };
}

export function probeCpu(): CpuInfo {
  const { coreCount, ...instructions } = parseCpuInfo(
    process.platform === 'linux' ? readFileSync('/proc/cpuinfo', 'utf8') : '',
  );
  const requestedThreads = Number.parseInt(process.env.OMP_NUM_THREADS ?? '', 10);
  return {
    name: cpus().at(0)?.model.trim() ?? process.arch,
    // Simultaneous multithreading only slows matmuls down.
    threads: requestedThreads > 0 ? requestedThreads : Math.min(coreCount || Infinity, availableParallelism()),
    ...instructions,
  };
}
