import { getErrorMessage } from '@aspectgraph/messages';
import type { BackendScope } from '@aspectgraph/nn/backend-scope';
import { chooseBackend } from './choose.ts';
import { COMMAND } from './command.ts';
import { chooseCpuKernelPath, getRequestedKernelPath } from './kernel-path.ts';
import { getNativeEnv } from '@aspectgraph/backend-libtorch/ffi/native-env';
import { probeCpu } from './cpu.ts';
import { type BackendChoice, type BackendOptions } from './types.ts';

/** A backend that applies only within `run`. */
export interface ScopedBackend {
  readonly choice: BackendChoice;
  readonly run: BackendScope;
}

interface StartedBackend {
  choice: BackendChoice;
  /** Its name in TensorFlow.js. */
  name: string;
}

/** What `useBackend` has selected, by its name in TensorFlow.js. */
const selectedBackends = new Map<string, StartedBackend>();

/** Loads a backend, and returns the name under which TensorFlow.js knows it. */
async function registerBackend(choice: BackendChoice): Promise<string> {
  const { backend, location, device, precision, threads } = choice;
  if (backend === 'wasm') return (await import('./initialize.ts')).registerWasm();
  if (location === undefined) throw new Error(`${backend} is not installed. Run \`${COMMAND} setup ${backend}\`.`);
  if (backend === 'tensorflow') {
    const { registerTensorflow } = await import('./register-tensorflow.ts');
    return registerTensorflow({ directory: location, device, threads });
  }
  getNativeEnv().OMP_NUM_THREADS = String(threads);
  const { preloadLibraries } = await import('@aspectgraph/backend-libtorch/ffi/library');
  const [, { registerLibtorch }] = await Promise.all([
    preloadLibraries(location),
    import('@aspectgraph/backend-libtorch'),
  ]);
  const cpu = probeCpu();
  const kernelPath =
    choice.kernelPath ??
    getRequestedKernelPath(device) ??
    (device === 'cpu' ? chooseCpuKernelPath(choice, cpu) : 'operators');
  const options = { libraryDirectory: location, device, kernelPath, cpuHasBfloat16: cpu.bfloat16 };
  if (precision !== 'int8') return registerLibtorch({ ...options, precision });
  return registerLibtorch({ ...options, precision: cpu.bfloat16 ? 'bfloat16' : 'float32', int8: true });
}

async function startBackend(requested: BackendChoice | BackendOptions): Promise<StartedBackend> {
  const choice = 'hardware' in requested ? requested : await chooseBackend(requested);
  const name = await registerBackend(choice);
  const { initializeBackend } = await import('./initialize.ts');
  await initializeBackend(name).catch((cause: unknown) => {
    throw new Error(
      `The ${choice.backend} backend did not start (${getErrorMessage(cause)}). Run \`${COMMAND} doctor\`.`,
      {
        cause,
      },
    );
  });
  return { choice, name };
}

async function createScopedBackend({ choice, name }: StartedBackend): Promise<ScopedBackend> {
  const { createBackendScope } = await import('@aspectgraph/nn/backend-scope');
  return { choice, run: await createBackendScope(name) };
}

/** Makes a backend the active one in TensorFlow.js. Takes the result of `chooseBackend`, or its options. */
export async function useBackend(requested: BackendChoice | BackendOptions = {}): Promise<BackendChoice> {
  const backend = await startBackend(requested);
  const tf = await import('@tensorflow/tfjs-core');
  await tf.setBackend(backend.name);
  selectedBackends.set(backend.name, backend);
  return backend.choice;
}

/** Like `useBackend`, but the backend applies only within the result's `run`, and the active one stays as it is. */
export async function openBackend(requested: BackendChoice | BackendOptions = {}): Promise<ScopedBackend> {
  return createScopedBackend(await startBackend(requested));
}

/** `openBackend` for the active backend. Undefined unless `useBackend` selected it. */
export async function openActiveBackend(): Promise<ScopedBackend | undefined> {
  if (selectedBackends.size === 0) return undefined;
  const backend = selectedBackends.get((await import('@tensorflow/tfjs-core')).getBackend());
  return backend && createScopedBackend(backend);
}
