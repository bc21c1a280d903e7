import { createRequire } from 'node:module';
import { join } from 'node:path';
import * as tf from '@tensorflow/tfjs-core';
import { BINDING_FILE, TFJS_NODE } from './find-tensorflow.ts';
import { FALLBACK_PRIORITY } from './initialize.ts';
import { getNativeEnv } from '@aspectgraph/backend-libtorch/ffi/native-env';
import type { Device } from './types.ts';

/** tfjs-node-gpu registers its kernels under this name. */
const NAME = 'tensorflow';
const require = createRequire(import.meta.url);

interface Binding {
  isUsingGpuDevice(): boolean;
  /** The device that it was loaded for. Set by `registerTensorflow`. */
  device?: Device;
}

export interface TensorflowOptions {
  /** The directory that contains the binding. */
  directory: string;
  device: Device;
  threads: number;
}

/** Returns the value of `CUDA_VISIBLE_DEVICES` that exposes only `device`. `visible` is its current value. */
export function selectVisibleDevice(device: Device, visible: string | undefined): string {
  if (device === 'cpu') return '-1';
  const index = device.slice('cuda:'.length);
  return visible === undefined ? index : (visible.split(',').at(Number(index))?.trim() ?? '-1');
}

/** The binding has no options. It reads the environment at load time, and selects the last visible GPU. */
function loadBinding({ directory, device, threads }: TensorflowOptions): Binding {
  const env = getNativeEnv();
  env.TF_CPP_MIN_LOG_LEVEL ??= '2';
  env.TF_NUM_INTRAOP_THREADS = String(threads);
  env.TF_FORCE_GPU_ALLOW_GROWTH ??= 'true';
  // Otherwise float32 products keep only 10 bits of mantissa on recent GPUs.
  env.NVIDIA_TF32_OVERRIDE ??= '0';
  const visible = env.CUDA_VISIBLE_DEVICES;
  env.CUDA_VISIBLE_DEVICES = selectVisibleDevice(device, visible);
  try {
    return require(join(directory, BINDING_FILE));
  } finally {
    if (visible === undefined) delete env.CUDA_VISIBLE_DEVICES;
    else env.CUDA_VISIBLE_DEVICES = visible;
  }
}

function installPolyfills(): void {
  // The kernels call these two, which Node no longer has.
  Object.assign(require('node:util'), {
    isArray: Array.isArray,
    isNullOrUndefined: (value: unknown) => value === null || value === undefined,
  });
  // They also call these tensor methods, which tfjs-core's build for Node leaves out.
  const toFloat = (x: tf.Tensor): tf.Tensor => tf.cast(x, 'float32');
  const toInt = (x: tf.Tensor): tf.Tensor => tf.cast(x, 'int32');
  for (const [name, operation] of Object.entries({ add: tf.add, sub: tf.sub, mul: tf.mul, toFloat, toInt })) {
    if (name in tf.Tensor.prototype) continue;
    Reflect.set(tf.Tensor.prototype, name, function (this: tf.Tensor, other: tf.Tensor) {
      return operation(this, other);
    });
  }
}

/**
 * Registers tfjs-node-gpu's backend and kernels, and returns the name for `tf.setBackend`. The package's entry point is
 * bypassed, because it requires a binding inside node_modules.
 */
export function registerTensorflow(options: TensorflowOptions): string {
  const { device } = options;
  const binding = loadBinding(options);
  binding.device ??= device;
  if (binding.device !== device) {
    throw new Error(`tensorflow already runs on ${binding.device} in this process, so it cannot move to ${device}.`);
  }
  if (binding.isUsingGpuDevice() !== (device !== 'cpu')) {
    throw new Error(
      `The tensorflow binding would compute on the ${binding.isUsingGpuDevice() ? 'GPU' : 'CPU'}, not on ${device}. ` +
        'Set TF_CPP_MIN_LOG_LEVEL=0 to log the cause.',
    );
  }
  if (!tf.findBackendFactory(NAME)) {
    installPolyfills();
    require(`${TFJS_NODE}/dist/register_all_kernels`);
    const { NodeJSKernelBackend } = require(`${TFJS_NODE}/dist/nodejs_kernel_backend`);
    tf.registerBackend(NAME, () => new NodeJSKernelBackend(binding, TFJS_NODE), FALLBACK_PRIORITY);
  }
  return NAME;
}
