// Whether a libtorch build can use a GPU, and which build can.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TORCH_VERSION, type Libtorch } from './find-libtorch.ts';
import type { Gpu } from './gpus.ts';

/** A build whose CUDA architectures may be known without reading its files. */
export interface LibtorchBuild extends Libtorch {
  /** As in `torch.cuda.get_arch_list()`: `sm_86` is machine code, and `compute_86` is PTX. */
  architectures?: string[];
}

/** CUDA 13 has no code for GPUs before Turing. */
const CUDA_13_MIN_CAPABILITY = 7.5;
const PYTHON_BINDINGS = ['libtorch_python.so', 'torch_python.dll'];
const ARCHITECTURE_LIST = /^(?:(?:sm|compute)_\d{2,3}[af]?(?: |$))+$/;

/** The last official build for each CUDA version, from the support matrix in PyTorch's RELEASE.md. */
const OFFICIAL_BUILDS = [
  { version: TORCH_VERSION, cuda: 13.2, x64: [75, 80, 86, 90, 100, 120], arm64: [80, 90, 100, 110, 120] },
  { version: '2.14.0', cuda: 12.6, x64: [50, 60, 70, 75, 80, 86, 90], arm64: [80, 90] },
  { version: '2.11.0', cuda: 12.8, x64: [75, 80, 86, 90, 100, 120], arm64: [80, 90, 100, 120] },
].map(({ version, cuda, x64, arm64 }) => ({
  version,
  cuda,
  architectures: (process.arch === 'arm64' ? arm64 : x64).map((code) => `sm_${code}`),
}));

/** What pip installs from PyPI, whose wheels have CUDA only on Linux. */
export const PYPI_BUILD: LibtorchBuild = process.platform === 'linux' ? OFFICIAL_BUILDS[0] : { version: TORCH_VERSION };

const architectureCache = new Map<string, string[] | undefined>();

/** The architectures of a CUDA build. Its Python binding has them in one C string. */
function readArchitectures(libraryDirectory: string): string[] | undefined {
  if (architectureCache.has(libraryDirectory)) return architectureCache.get(libraryDirectory);
  const path = PYTHON_BINDINGS.map((name) => join(libraryDirectory, name)).find((candidate) => existsSync(candidate));
  const bytes = path === undefined ? Buffer.alloc(0) : readFileSync(path);
  let longestList = '';
  for (let offset = bytes.indexOf('sm_'); offset >= 0; offset = bytes.indexOf('sm_', offset + 1)) {
    const text = bytes.toString('latin1', offset, bytes.indexOf(0, offset));
    if (bytes[offset - 1] === 0 && text.length > longestList.length && ARCHITECTURE_LIST.test(text)) longestList = text;
  }
  const architectures = longestList ? longestList.trim().split(' ') : undefined;
  architectureCache.set(libraryDirectory, architectures);
  return architectures;
}

/** Machine code runs on later minor versions, and PTX on all later GPUs. The suffix `a` limits either to one version. */
function isCompatibleArchitecture(architecture: string, { capability }: Gpu): boolean {
  const gpuCode = Math.round(10 * capability);
  const code = Number.parseInt(architecture.split('_')[1], 10);
  if (architecture.endsWith('a')) return code === gpuCode;
  const isPortable = architecture.startsWith('compute') && !architecture.endsWith('f');
  return code <= gpuCode && (isPortable || Math.floor(code / 10) === Math.floor(gpuCode / 10));
}

function findIncompatibility(build: LibtorchBuild, gpu: Gpu): string | undefined {
  const { cuda, libraryDirectory } = build;
  if (cuda === undefined) return 'has no CUDA support';
  if (cuda >= 13 && gpu.capability < CUDA_13_MIN_CAPABILITY) {
    return `is built for CUDA ${cuda}, for which this GPU is too old`;
  }
  if (Math.floor(cuda) > gpu.driverCuda) {
    return `is built for CUDA ${cuda}, but the NVIDIA driver stops at CUDA ${gpu.driverCuda}`;
  }
  const architectures =
    build.architectures ?? (libraryDirectory === undefined ? undefined : readArchitectures(libraryDirectory));
  if (!architectures || architectures.some((architecture) => isCompatibleArchitecture(architecture, gpu)))
    return undefined;
  return `has no kernels for compute capability ${gpu.capability.toFixed(1)}, only for ${architectures.join(', ')}`;
}

function describeRemedy(gpu: Gpu): string {
  const build = OFFICIAL_BUILDS.find((candidate) => !findIncompatibility(candidate, gpu));
  const fitsNewerDriver = !findIncompatibility(PYPI_BUILD, { ...gpu, driverCuda: Infinity });
  const driverRemedy = `Update the NVIDIA driver to one for CUDA ${fitsNewerDriver ? 13 : 12}`;
  if (!build) {
    return OFFICIAL_BUILDS.some((candidate) => !findIncompatibility(candidate, { ...gpu, driverCuda: Infinity }))
      ? `${driverRemedy}.`
      : 'Point ASPECTGRAPH_LIBTORCH at a PyTorch that is built for this GPU.';
  }
  const indexUrl = `https://download.pytorch.org/whl/cu${build.cuda.toFixed(1).replace('.', '')}`;
  const command = `python3 -m pip install --force-reinstall torch==${build.version} --index-url ${indexUrl}`;
  const steps = `\`${command}\`${process.env.ASPECTGRAPH_LIBTORCH ? ' and unset ASPECTGRAPH_LIBTORCH' : ''}.`;
  return fitsNewerDriver && build !== PYPI_BUILD ? `${driverRemedy}, or run ${steps}` : `To use the GPU, run ${steps}`;
}

/** Why `build` cannot use `gpu`, and what to install instead. Undefined if it can. */
export function explainIncompatibility(build: LibtorchBuild, gpu: Gpu): string | undefined {
  const cause = findIncompatibility(build, gpu);
  if (cause === undefined) return undefined;
  const subject = build.libraryDirectory
    ? `The libtorch in ${build.libraryDirectory}`
    : `pip's default torch ${build.version}`;
  return `${subject} ${cause}. ${describeRemedy(gpu)}`;
}
