import { chooseCudaKernelPath } from './cuda-verdicts.ts';
import { findLibtorch, getConfiguredLibtorch } from './find-libtorch.ts';
import { findTensorflow, probeTensorflowFailure } from './find-tensorflow.ts';
import { probeGpus } from './gpus.ts';
import { installLibtorch } from './install-libtorch.ts';
import { probeCpu } from './cpu.ts';

/** The host queries and installers that backend selection uses. Tests inject fakes. */
export const hostEnvironment = {
  probeCpu,
  probeGpus,
  getConfiguredLibtorch,
  findLibtorch,
  installLibtorch,
  chooseCudaKernelPath,
  findTensorflow,
  probeTensorflowFailure,
};

export type HostEnvironment = typeof hostEnvironment;
