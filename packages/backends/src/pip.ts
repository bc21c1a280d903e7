import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { getErrorMessage } from '@aspectgraph/messages';
import { findTool, runTool, type Tool } from './run.ts';
import type { Log } from './types.ts';

export const PYTHONS = ['python3', 'python'];
export const PIP_REMEDY = 'Install Python 3 with pip (on Debian or Ubuntu: apt install python3-pip).';

export function findPip(): Promise<Tool | undefined> {
  return findTool([...PYTHONS.map((python) => [python, '-m', 'pip']), ['pip3'], ['pip']]);
}

/** Returns pip's command. Throws an error with installation instructions if pip is missing. */
export async function requirePip(): Promise<string[]> {
  const pip = await findPip();
  if (!pip) throw new Error(`pip was not found. ${PIP_REMEDY}`);
  return pip.command;
}

export interface PipInstallOptions {
  pip: string[];
  target: string;
  /** Where pip unpacks. The system's temporary directory is often too small for these wheels. */
  temporaryDirectory: string;
  flags?: string[];
  log: Log;
}

/** Unpacks wheels into `target`. No Python environment is changed, and no source package is built. */
export async function installWheels(
  requirements: string[],
  { pip, target, temporaryDirectory, flags = [], log }: PipInstallOptions,
): Promise<void> {
  const install = ['install', '--target', target, '--only-binary=:all:', '--no-compile', '--no-input', '--no-user'];
  // Only the wheels' native libraries are used, so it does not matter whether they suit the user's Python.
  // This is the newest for which both PyTorch and TensorFlow have wheels.
  // pip before 24.2 compares Requires-Python with its own interpreter, whatever --python-version says.
  const anyPython = ['--python-version', '3.14', '--ignore-requires-python'];
  // pip's cache would keep a second copy of each wheel.
  await runTool([...pip, ...install, '--no-cache-dir', ...anyPython, ...flags, ...requirements], {
    env: { TMPDIR: temporaryDirectory, PIP_REQUIRE_VIRTUALENV: '0', PIP_DISABLE_PIP_VERSION_CHECK: '1' },
    onLine: (line) => {
      const download = /^\s*Downloading (?:\S*\/)?(\S+\.whl \(.*\))/.exec(line);
      if (download) log(`  Downloading ${download[1]}`);
    },
  }).catch((error: unknown) => {
    throw new Error(`pip could not install ${requirements.join(', ')}:\n${getErrorMessage(error)}`, { cause: error });
  });
}

/** Returns the NVIDIA requirements, including optional ones, of the only wheel in `directory`. */
export async function readNvidiaRequirements(directory: string): Promise<string[]> {
  const [info] = (await readdir(directory)).filter((name) => name.endsWith('.dist-info'));
  const metadata = await readFile(join(directory, info, 'METADATA'), 'utf8');
  const lines = metadata.matchAll(/^Requires-Dist: ((?:nvidia-|cuda-toolkit).*?)(?: *; extra == .*)?$/gm);
  return Array.from(lines, ([, requirement]) => requirement);
}
