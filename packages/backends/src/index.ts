export { chooseBackend, describeBackend } from './choose.ts';
export { diagnose, type Check } from './diagnose.ts';
export { probeGpuCapacity, type GpuCapacity } from './gpus.ts';
export { setupBackend } from './setup.ts';
export { skipTeardown } from './teardown.ts';
export { BACKEND_NAMES, PRECISIONS } from './types.ts';
export type { BackendChoice, BackendName, BackendOptions, Device, Log, Precision } from './types.ts';
export { openActiveBackend, openBackend, useBackend, type ScopedBackend } from './use.ts';
