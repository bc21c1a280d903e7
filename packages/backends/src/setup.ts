import { chooseBackend, describeBackend } from './choose.ts';
import { findTensorflow } from './find-tensorflow.ts';
import { probeGpus } from './gpus.ts';
import { installTensorflow } from './install-tensorflow.ts';
import { logToStderr, type BackendChoice, type BackendOptions } from './types.ts';

/** Installs a backend's missing components, if any, and returns its choice. */
export async function setupBackend(
  backend: string,
  { log = logToStderr }: Pick<BackendOptions, 'log'> = {},
): Promise<BackendChoice> {
  if (backend === 'tensorflow') {
    const cuda = (await probeGpus()).gpus.length > 0;
    if (cuda || !findTensorflow()) await installTensorflow({ cuda, log });
  }
  const choice = await chooseBackend({ backend, purpose: 'prediction', log });
  log(`Ready: ${describeBackend(choice)}`);
  return choice;
}
