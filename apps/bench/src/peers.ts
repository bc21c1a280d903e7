import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { EncoderFiles } from '@aspectgraph/encoders/files';
import { getCachePath } from '@aspectgraph/files';

/** Holds the peers, their ONNX models and our analyzers between runs. */
export const BENCH_CACHE = getCachePath('peers');
const CHECKOUT = join(import.meta.dirname, '../../..');
const TORCH = 'torch==2.16.0';
const PYTHON_PACKAGES = [TORCH, 'transformers', 'scipy', 'scikit-learn', 'onnx', 'onnxruntime'];
const ONNX_RUNTIME = 'onnxruntime-node@1.31.1';

/** The path of a script in `peers/`. */
export const getPeerScript = (name: string): string => join(import.meta.dirname, '../peers', `${name}.py`);

/** Runs the commands unless they have all succeeded before. What they print is progress. */
function runSetupOnce(name: string, commands: () => string[][]): void {
  const marker = join(BENCH_CACHE, `${name}.done`);
  if (existsSync(marker)) return;
  console.error(`Setting up ${name} in ${BENCH_CACHE}`);
  mkdirSync(BENCH_CACHE, { recursive: true });
  for (const [program, ...args] of commands())
    execFileSync(program, args, { cwd: BENCH_CACHE, stdio: ['ignore', 2, 2] });
  writeFileSync(marker, '');
}

/** The path of the Python that `.python-version` names, which is the newest that onnxruntime has a build for. */
function findPython(): string {
  const version = readFileSync(join(CHECKOUT, '.python-version'), 'utf8').trim();
  const script = `import sys; sys.version.startswith('${version}.') and print(sys.executable)`;
  for (const name of [`python${version}`, 'python3']) {
    // In the checkout, where a version manager reads that file too.
    const { status, stdout } = spawnSync(name, ['-c', script], { cwd: CHECKOUT, encoding: 'utf8' });
    if (status === 0 && stdout) return stdout.trim();
  }
  throw new Error(
    `The peers need Python ${version}. Put python${version} on PATH, or name a Python that has their packages with --python.`,
  );
}

/** A Python of the benchmark's own, with the peers' packages. */
export function setUpPython(): string {
  const name = `python-${TORCH.replace('==', '-')}`;
  const python = join(BENCH_CACHE, name, 'bin/python');
  runSetupOnce(name, () => [
    [findPython(), '-m', 'venv', name],
    [python, '-m', 'pip', 'install', '--quiet', '--no-compile', ...PYTHON_PACKAGES],
  ]);
  return python;
}

/** The directory of an encoder's int8 ONNX model, beneath the one in which onnxruntime-node is installed. */
export function setUpOnnx({ folder: directory, revision }: EncoderFiles, getPython: () => string): string {
  // Its install script only fetches CUDA libraries.
  runSetupOnce(ONNX_RUNTIME, () => [
    ['npm', 'install', '--prefix', '.', '--ignore-scripts', '--no-audit', ONNX_RUNTIME],
  ]);
  const name = `onnx-${revision}`;
  runSetupOnce(name, () => [[getPython(), getPeerScript('export_onnx'), directory, name]]);
  return join(BENCH_CACHE, name);
}
