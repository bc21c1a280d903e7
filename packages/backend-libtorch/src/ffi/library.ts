import { existsSync } from 'node:fs';
import { join } from 'node:path';
import koffi from 'koffi';
import { getNativeEnv } from './native-env.ts';

export type Library = ReturnType<typeof koffi.load>;

/** A C function. Pointers to libtorch's objects are passed as numbers, and buffers as typed arrays. */
export type CFunction<Result = number> = (...args: unknown[]) => Result;

const FILE_NAMES: Partial<Record<NodeJS.Platform, (name: string) => string>> = {
  win32: (name) => `${name}.dll`,
  darwin: (name) => `lib${name}.dylib`,
};

const RTLD_LAZY = 1;

// koffi unloads an unreferenced library, and unloading libtorch crashes the process.
const openedLibraries: Library[] = [];

const getLibraryPath = (libraryDirectory: string, name: string): string =>
  join(libraryDirectory, FILE_NAMES[process.platform]?.(name) ?? `lib${name}.so`);

/** Sets the environment variables that the libraries read at load time, and opens their dependencies. */
function prepareLoading(libraryDirectory: string): void {
  // oneDNN compiles a kernel for each shape. Its default cache of 1,024 is too small for one epoch's sentence lengths.
  getNativeEnv().ONEDNN_PRIMITIVE_CACHE_CAPACITY ??= '1536';
  // With the default spin count, idle OpenMP threads slow training severely once another process competes for a core.
  if (!getNativeEnv().OMP_WAIT_POLICY) getNativeEnv().GOMP_SPINCOUNT ??= '50000';
  if (existsSync(getLibraryPath(libraryDirectory, 'torch_global_deps')))
    openLibrary(libraryDirectory, 'torch_global_deps', { global: true });
}

function openLibrary(libraryDirectory: string, name: string, options = {}): Library {
  const path = getLibraryPath(libraryDirectory, name);
  try {
    openedLibraries.push(koffi.load(path, options));
  } catch (cause) {
    throw new Error(`Cannot open ${path}: ${(cause as Error).message}`, { cause });
  }
  return openedLibraries[openedLibraries.length - 1];
}

/** Opens the libraries in a torch wheel's `lib` directory, and returns the one that exports the C interface. */
export function openLibraries(libraryDirectory: string, { cuda }: { cuda: boolean }): Library {
  prepareLoading(libraryDirectory);
  const core = openLibrary(libraryDirectory, 'torch_cpu');
  if (cuda) openCuda(libraryDirectory);
  return core;
}

/** Opening it registers the CUDA version of every operator with the dispatcher. */
export const openCuda = (libraryDirectory: string): Library => openLibrary(libraryDirectory, 'torch_cuda');

/** On Linux, loads libtorch on another thread while this one loads JavaScript. `openLibraries` reports any failure. */
export async function preloadLibraries(libraryDirectory: string): Promise<void> {
  if (process.platform !== 'linux') return;
  prepareLoading(libraryDirectory);
  const dlopen = openCRuntime().func('void *dlopen(str, int)');
  await new Promise((resolve) => dlopen.async(getLibraryPath(libraryDirectory, 'torch_cpu'), RTLD_LAZY, resolve));
}

/** Returns the path and base address of the loaded libtorch. Linux only. */
export function getLoadedLibrary(libraryDirectory: string): { path: string; start: number } {
  const symbolInfo = new BigUint64Array(4);
  const anyFunction = openLibrary(libraryDirectory, 'torch_cpu').symbol('torch_call_dispatcher');
  openCRuntime().func('int dladdr(void *, void *)')(anyFunction, symbolInfo);
  return { path: getLibraryPath(libraryDirectory, 'torch_cpu'), start: Number(symbolInfo[1]) };
}

/** Binds `prototype`, or returns undefined if this version or build of `library` lacks the symbol. */
export function bindOptionalFunction<Result = number>(
  library: Library,
  prototype: string,
): CFunction<Result> | undefined {
  try {
    return library.func(prototype) as CFunction<Result>;
  } catch {
    return undefined;
  }
}

/** Opens the C runtime, whose heap libtorch shares. */
export function openCRuntime(): Library {
  return koffi.load(process.platform === 'win32' ? 'ucrtbase.dll' : null);
}
