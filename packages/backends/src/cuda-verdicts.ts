import { createHash } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { writeFileAtomically } from '@aspectgraph/files';
import { getBackendCachePath } from './cache.ts';
import type { Gpu } from './gpus.ts';
import type { BackendChoice, KernelPath, Log } from './types.ts';
import { probeCuda, type CudaVerdict } from './cuda-probe.ts';

/** A verdict is keyed by GPU model, driver, libtorch, precision, and the built code of the backend and of nn. */
function getVerdictPath({ version, location, precision }: BackendChoice, { name, driverCuda }: Gpu): string {
  const hash = createHash('sha256').update(JSON.stringify([name, driverCuda, version, location, precision]));
  const { resolve } = createRequire(import.meta.url);
  for (const name of ['@aspectgraph/backend-libtorch', '@aspectgraph/nn']) {
    const cwd = dirname(resolve(name));
    for (const file of globSync('**/*.js', { cwd }).sort()) hash.update(readFileSync(join(cwd, file)));
  }
  return getBackendCachePath(`cuda-verdicts/${hash.digest('hex').slice(0, 16)}.json`);
}

/** Returns the kernel path for `gpu`. It is probed on first use, and cached if `writesCache` is set. */
export async function chooseCudaKernelPath(
  choice: BackendChoice,
  gpu: Gpu,
  { writesCache, log }: { writesCache: boolean; log: Log },
): Promise<KernelPath> {
  const path = getVerdictPath(choice, gpu);
  let verdict: CudaVerdict | undefined = await readFile(path, 'utf8')
    .then(JSON.parse)
    .catch(() => undefined);
  if (!verdict) {
    log(`Checking ${gpu.name} against the CPU, which takes a few seconds on first use.`);
    verdict = await probeCuda(choice);
    // An out-of-memory failure may be caused by other processes, so it is not cached.
    if (writesCache && !/out of memory|ALLOC_FAILED/.test(verdict.detail)) {
      // The cache is an optimization, so a write failure is ignored.
      await mkdir(dirname(path), { recursive: true })
        .then(() => writeFileAtomically(path, JSON.stringify(verdict)))
        .catch(() => undefined);
    }
  }
  if (verdict.kernelPath !== 'graphs') {
    log(`Running without CUDA graphs: ${verdict.detail}\nTo check again, delete ${path}.`);
  }
  return verdict.kernelPath;
}
