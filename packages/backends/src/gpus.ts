import type { LibraryHandle } from 'koffi';
import { getErrorMessage } from '@aspectgraph/messages';
import { runProbe, runTool } from './run.ts';
import type { Device } from './types.ts';

export interface Gpu {
  name: string;
  /** Compute capability, such as 8.6. */
  capability: number;
  /** The newest CUDA major version that its driver runs. */
  driverCuda: number;
}

/** The GPUs in CUDA's order. When there is none, `problem` says why. */
export interface GpuReport {
  gpus: Gpu[];
  problem?: string;
}

export interface GpuCapacity {
  freeBytes: number;
  /** Whether its compute mode admits only one process. */
  isExclusive: boolean;
}

// Given a bare name, Windows would also search the working directory.
const DRIVER = process.platform === 'win32' ? `${process.env.SystemRoot}\\System32\\nvcuda.dll` : 'libcuda.so.1';
const CUDA_ERROR_NO_DEVICE = 100;
const COMPUTE_MODE = 20;
const COMPUTE_MODE_DEFAULT = 0;
const CAPABILITY_MAJOR = 75;
const CAPABILITY_MINOR = 76;

/** Opens NVIDIA's driver library without starting it. */
export async function openDriver(): Promise<LibraryHandle> {
  return (await import('koffi')).default.load(DRIVER);
}

function describeFailure(driver: LibraryHandle, functionName: string, status: number): string {
  const text = ['unknown error'];
  driver.func('int cuGetErrorString(int, _Out_ const char **)')(status, text);
  return `the NVIDIA driver failed in ${functionName}: ${text[0]} (code ${status})`;
}

/** Calls a driver function, and throws unless it succeeds. Each argument is an int, a buffer or a pointer. */
function callDriver(driver: LibraryHandle, functionName: string, ...args: (number | bigint | ArrayBufferView)[]): void {
  const types = args.map((argument) => ({ number: 'int', bigint: 'uintptr_t' })[typeof argument as string] ?? 'void *');
  const status = driver.func(functionName, 'int', types)(...args);
  if (status !== 0) throw new Error(describeFailure(driver, functionName, status));
}

/** Calls a driver function whose first parameter receives an int. */
function queryInteger(driver: LibraryHandle, functionName: string, ...args: number[]): number {
  const result = new Int32Array(1);
  callDriver(driver, functionName, result, ...args);
  return result[0];
}

/** Starts the driver and lists its GPUs. The driver itself applies `CUDA_VISIBLE_DEVICES`. */
export function listGpus(driver: LibraryHandle): GpuReport {
  const query = queryInteger.bind(undefined, driver);
  const status = driver.func('int cuInit(unsigned int)')(0);
  if (status !== 0 && status !== CUDA_ERROR_NO_DEVICE) {
    return { gpus: [], problem: describeFailure(driver, 'cuInit', status) };
  }
  const gpus = Array.from({ length: status === 0 ? query('cuDeviceGetCount') : 0 }, (_, index) => {
    const device = query('cuDeviceGet', index);
    const name = Buffer.alloc(256);
    driver.func('int cuDeviceGetName(void *, int, int)')(name, name.length - 1, device);
    const [major, minor] = [CAPABILITY_MAJOR, CAPABILITY_MINOR].map((id) => query('cuDeviceGetAttribute', id, device));
    return {
      name: name.toString('utf8', 0, name.indexOf(0)),
      capability: Number(`${major}.${minor}`),
      driverCuda: Math.floor(query('cuDriverGetVersion') / 1000),
    };
  });
  if (gpus.length > 0) return { gpus };
  const visible = process.env.CUDA_VISIBLE_DEVICES;
  const hint = visible === undefined ? '' : ` (CUDA_VISIBLE_DEVICES is "${visible}")`;
  return { gpus, problem: `the NVIDIA driver sees no GPU${hint}` };
}

/** Starts the driver and reads the capacity of GPU `index`. It creates a context, which takes a fraction of a second. */
export function readGpuCapacity(driver: LibraryHandle, index: number): GpuCapacity {
  callDriver(driver, 'cuInit', 0);
  const device = queryInteger(driver, 'cuDeviceGet', index);
  const [context, freeBytes, totalBytes] = Array.from({ length: 3 }, () => new BigUint64Array(1));
  callDriver(driver, 'cuDevicePrimaryCtxRetain', context, device);
  callDriver(driver, 'cuCtxSetCurrent', context[0]);
  callDriver(driver, 'cuMemGetInfo_v2', freeBytes, totalBytes);
  const isExclusive = queryInteger(driver, 'cuDeviceGetAttribute', COMPUTE_MODE, device) !== COMPUTE_MODE_DEFAULT;
  return { freeBytes: Number(freeBytes[0]), isExclusive };
}

/** The current capacity of a `cuda:N` device, read in a child process. It rejects if the driver fails. */
export function probeGpuCapacity(device: Device): Promise<GpuCapacity> {
  return runProbe<GpuCapacity>('gpus', Number(device.slice('cuda:'.length)));
}

/** Queries the NVIDIA driver, if installed, for the GPUs that this process may use. */
export async function probeGpus(): Promise<GpuReport> {
  if (!(await openDriver().catch(() => undefined))) {
    return { gpus: [], problem: `no NVIDIA driver is installed (${DRIVER} does not load)` };
  }
  // The driver reads CUDA_VISIBLE_DEVICES once, at initialization, and that variable is the only way to select
  // tensorflow's device. So the driver is initialized in a child process.
  return runProbe<GpuReport>('gpus').catch((error: unknown) => ({ gpus: [], problem: getErrorMessage(error) }));
}

/** The NVIDIA driver's version and each card's compute capability, for a bug report. */
export async function describeDriver(): Promise<string> {
  const query = ['nvidia-smi', '--query-gpu=driver_version', '--format=csv,noheader'];
  const [version] = (await runTool(query).catch(() => 'of unknown version')).split('\n');
  const { gpus } = await probeGpus();
  const capabilities = new Set(gpus.map(({ capability }) => capability.toFixed(1)));
  return `NVIDIA ${version} for CUDA ${gpus.at(0)?.driverCuda}, compute capability ${[...capabilities].join(', ')}`;
}
