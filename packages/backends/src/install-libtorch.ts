import { glob, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { createDirectoryAtomically } from '@aspectgraph/files';
import { getLibtorchCachePath, readLibtorch, TORCH_VERSION, type Libtorch } from './find-libtorch.ts';
import { readNvidiaRequirements, installWheels, requirePip } from './pip.ts';
import type { Log } from './types.ts';

/** The parts of the torch wheel that the CPU does not need. libtorch_global_deps only preloads CUDA's libraries. */
const UNUSED_ON_CPU = [
  '{bin,functorch,torchgen}',
  'torch/!(lib|version.py)',
  'torch/lib/*{cuda,nvshmem,nvrtc,python,global_deps}*',
];
/** In a CUDA build, libtorch_cpu links libcudart and libcupti, and no other library of NVIDIA's. */
const UNUSED_NVIDIA_FILES = ['nvidia/*/!(lib)', 'nvidia/*/lib/!(libcudart.so*|libcupti.so*)'];

async function removeMatches(directory: string, patterns: string[]): Promise<void> {
  for (const path of await Array.fromAsync(glob(patterns, { cwd: directory }))) {
    await rm(join(directory, path), { recursive: true, force: true });
  }
}

/** Narrows a CUDA build's NVIDIA requirements to the wheels that have libcudart and libcupti. */
function selectCpuRequirements(requirements: string[]): string[] {
  return requirements
    .filter((requirement) => /^(cuda-toolkit|nvidia-cuda-(runtime|cupti))/.test(requirement))
    .map((requirement) => requirement.replace(/\[.*?\]/, '[cudart,cupti]'));
}

/** Unpacks the official wheel into the cache, unless it is there already. Without `cuda`, only what the CPU needs. */
export async function installLibtorch({ cuda, log }: { cuda: boolean; log: Log }): Promise<Libtorch> {
  const target = getLibtorchCachePath({ cuda });
  if (!readLibtorch(target)) {
    const pip = await requirePip();
    const contents = cuda ? "with NVIDIA's libraries, about 4.5 GB" : 'for the CPU, about 500 MB';
    log(`Installing libtorch ${TORCH_VERSION} (${contents} on disk) with pip into ${target}`);
    await createDirectoryAtomically(target, async (directory, temporaryDirectory) => {
      const options = { pip, target: directory, temporaryDirectory, log };
      await installWheels([`torch==${TORCH_VERSION}`], { ...options, flags: ['--no-deps'] });
      const libtorch = readLibtorch(directory);
      if (!libtorch) throw new Error(`The torch ${TORCH_VERSION} wheel that pip installed contains no libtorch.`);
      const allRequirements = libtorch.cuda === undefined ? [] : await readNvidiaRequirements(directory);
      const requirements = cuda ? allRequirements : selectCpuRequirements(allRequirements);
      if (!cuda) await removeMatches(directory, UNUSED_ON_CPU);
      if (requirements.length > 0) await installWheels(requirements, options);
      if (!cuda) await removeMatches(directory, UNUSED_NVIDIA_FILES);
    });
  }
  const libtorch = readLibtorch(target);
  if (!libtorch) throw new Error(`The libtorch in ${target} is damaged. Delete that directory and run again.`);
  return libtorch;
}
