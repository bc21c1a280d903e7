import { existsSync, readFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import coerce from 'semver/functions/coerce.js';
import { getBackendCachePath } from './cache.ts';
import { PYTHONS } from './pip.ts';
import { runTool } from './run.ts';

/** The release that is installed when none is found. */
export const TORCH_VERSION = '2.16.0';
const MIN_TORCH_VERSION = '2.11.0';

const CPU_LIBRARIES = ['libtorch_cpu.so', 'libtorch_cpu.dylib', 'torch_cpu.dll'];
const CUDA_LIBRARIES = ['libtorch_cuda.so', 'torch_cuda.dll'];
// Locates torch without importing it, which would take seconds.
const LOCATE_TORCH = "import importlib.util as u; print(u.find_spec('torch').submodule_search_locations[0])";

export interface Libtorch {
  version: string;
  /** Undefined if it is not installed yet. */
  libraryDirectory?: string;
  /** The CUDA version of a CUDA build, such as 13. Absent for a CPU build. */
  cuda?: number;
}

/** Returns the cache directory of the full install, or without `cuda` of the CPU-only subset. */
export function getLibtorchCachePath({ cuda }: { cuda: boolean }): string {
  return getBackendCachePath(`torch-${TORCH_VERSION}${cuda ? '' : '-cpu'}`);
}

function readIfPresent(path: string): string | undefined {
  return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
}

/** Describes the torch at `path`, which is its `lib` directory, the package directory, or that directory's parent. */
export function readLibtorch(path: string): Libtorch | undefined {
  const containsAny = (directory: string, names: string[]): boolean =>
    names.some((name) => existsSync(join(directory, name)));
  const libraryDirectory = [resolve(path), resolve(path, 'lib'), resolve(path, 'torch/lib')].find((directory) =>
    containsAny(directory, CPU_LIBRARIES),
  );
  if (libraryDirectory === undefined) return undefined;
  // A wheel has version.py. The official libtorch archive has build-version, such as 2.13.0+cu130.
  const wheel = readIfPresent(join(libraryDirectory, '../version.py'));
  const build =
    wheel?.match(/^__version__ = '(.+)'/m)?.[1] ?? readIfPresent(join(libraryDirectory, '../build-version'));
  const version = coerce(build)?.version;
  if (version === undefined) return undefined;
  if (!containsAny(libraryDirectory, CUDA_LIBRARIES)) return { version, libraryDirectory };
  const cuda = wheel?.match(/^cuda\b.* = '(\d+)\.(\d+)/m) ?? build?.match(/\+cu(\d+)(\d)/);
  return { version, libraryDirectory, cuda: cuda ? Number(`${cuda[1]}.${cuda[2]}`) : undefined };
}

function isSupported(libtorch: Libtorch): boolean {
  return coerce(libtorch.version)?.compare(MIN_TORCH_VERSION) !== -1;
}

/** The libtorch that `ASPECTGRAPH_LIBTORCH` names, if that is set. A path with no supported libtorch is an error. */
export function getConfiguredLibtorch(): Libtorch | undefined {
  const path = process.env.ASPECTGRAPH_LIBTORCH;
  if (!path) return undefined;
  const libtorch = readLibtorch(path);
  if (!libtorch) {
    throw new Error(
      `ASPECTGRAPH_LIBTORCH is "${path}", which contains no libtorch. ` +
        "Point it at PyTorch's torch directory (the one with lib and version.py), or unset it.",
    );
  }
  if (!isSupported(libtorch)) {
    throw new Error(
      `ASPECTGRAPH_LIBTORCH is "${path}", which contains libtorch ${libtorch.version}. ${MIN_TORCH_VERSION} or later is needed.`,
    );
  }
  return libtorch;
}

/** Cheapest first, so that Python starts only when no known libtorch is acceptable. */
async function* listCandidates(writesCache: boolean): AsyncGenerator<Libtorch | undefined> {
  for (const cuda of [true, false]) yield readLibtorch(getLibtorchCachePath({ cuda }));
  // Not python-torch.txt, whose path may have been resolved against an untrusted working directory.
  const pathFile = getBackendCachePath('python-torch-path.txt');
  const savedPath = readIfPresent(pathFile);
  if (savedPath && isAbsolute(savedPath)) yield readLibtorch(savedPath);
  for (const python of PYTHONS) {
    const torchDirectory = await runTool([python, '-c', LOCATE_TORCH]).catch(() => '');
    const libtorch = isAbsolute(torchDirectory) ? readLibtorch(torchDirectory) : undefined;
    if (!libtorch || !isSupported(libtorch)) continue;
    if (writesCache && torchDirectory !== savedPath) {
      // The file is an optimization, so a write failure is ignored.
      await mkdir(dirname(pathFile), { recursive: true })
        .then(() => writeFile(pathFile, torchDirectory))
        .catch(() => undefined);
    }
    yield libtorch;
  }
}

export interface FindLibtorchOptions {
  /** A libtorch that fails this predicate is returned only if none passes. */
  prefer?: (libtorch: Libtorch) => boolean;
  /** Whether to cache the path of Python's torch. */
  writesCache: boolean;
}

/** Returns a supported libtorch from the cache, or else from Python's packages. */
export async function findLibtorch({
  prefer = () => true,
  writesCache,
}: FindLibtorchOptions): Promise<Libtorch | undefined> {
  let first: Libtorch | undefined;
  for await (const libtorch of listCandidates(writesCache)) {
    if (!libtorch || !isSupported(libtorch)) continue;
    if (prefer(libtorch)) return libtorch;
    first ??= libtorch;
  }
  return first;
}
