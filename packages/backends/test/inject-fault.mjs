// Preloaded with --import into the child processes of the CUDA probe and of `verify`.
// INJECTED_FAULTS maps a probe's kernel path, or a check's name, to `wrong`, `abort` or `slow`.
import { basename } from 'node:path';

let target = basename(process.argv[1] ?? '') === 'child.js' ? process.argv[2] : undefined;
if (basename(process.argv[1] ?? '') === 'workload.js') {
  // The CPU substitutes for the GPU.
  const choice = JSON.parse(process.argv[2]);
  target = choice.device === 'cpu' ? undefined : choice.kernelPath;
  process.argv[2] = JSON.stringify({ ...choice, device: 'cpu', kernelPath: 'operators' });
}
const fault = JSON.parse(process.env.INJECTED_FAULTS)[target];

if (target) {
  let now = 0;
  performance.now = () => (now += fault === 'slow' ? 10 : 1);
}
if (fault === 'wrong' || fault === 'abort') {
  const { Torch } = await import('../../backend-libtorch/dist/memory/torch.js');
  const { multiplyBatches } = Torch.prototype;
  Torch.prototype.multiplyBatches = function (result, left, right, scale = 1, accumulates = false) {
    if (fault === 'abort') process.kill(process.pid, 'SIGABRT');
    return multiplyBatches.call(this, result, left, right, -scale, accumulates);
  };
}
