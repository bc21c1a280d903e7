import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, resolve } from 'node:path';
import { getErrorMessage } from '@aspectgraph/messages';
import { createDirectoryAtomically } from '@aspectgraph/files';
import { BINDING_FILE, TENSORFLOW_VERSION, getTensorflowCachePath, TFJS_NODE } from './find-tensorflow.ts';
import { readNvidiaRequirements, installWheels, requirePip } from './pip.ts';
import { findTool, runCommand, runTool, type Tool } from './run.ts';
import type { Log } from './types.ts';

export const COMPILER_REMEDY =
  'Install one (on Debian or Ubuntu: apt install g++; on macOS: xcode-select --install), or name it in CXX.';

/** Each platform's suffix for TensorFlow's libraries, and the linker flags that locate them relative to the binding. */
const LINKING: Partial<Record<NodeJS.Platform, { suffix: string; flags: string[] }>> = {
  linux: { suffix: 'so.2', flags: ['-Wl,-rpath,$ORIGIN/tensorflow'] },
  darwin: { suffix: '2.dylib', flags: ['-Wl,-rpath,@loader_path/tensorflow', '-undefined', 'dynamic_lookup'] },
};

export function findCompiler(): Promise<Tool | undefined> {
  const [program, ...args] = (process.env.CXX ?? '').trim().split(/\s+/);
  if (!program) return findTool([['c++'], ['g++'], ['clang++']]);
  return findTool([[program === basename(program) ? program : resolve(program), ...args]]);
}

/** Returns the arguments that compile tfjs-node-gpu's unmodified binding against the wheel in `directory`. */
function getCompilerArguments(directory: string, { suffix, flags }: { suffix: string; flags: string[] }): string[] {
  const require = createRequire(import.meta.url);
  const sources = join(dirname(require.resolve(`${TFJS_NODE}/package.json`)), 'binding');
  const wheel = join(directory, 'tensorflow');
  return [
    ...['-std=c++17', '-O2', '-shared', '-fPIC', '-w'],
    ...[join(wheel, 'include'), require('node-api-headers').include_dir].map((headers) => `-I${headers}`),
    ...['tfjs_backend.cc', 'tfjs_binding.cc'].map((name) => join(sources, name)),
    ...['cc', 'framework'].map((name) => join(wheel, `libtensorflow_${name}.${suffix}`)),
    ...flags,
    ...['-o', join(directory, BINDING_FILE)],
  ];
}

/**
 * Installs the official wheel and the binding into the cache, unless they are present. This replaces tfjs-node-gpu's
 * install script, whose download is often blocked and is built for CUDA 11.
 */
export async function installTensorflow({ cuda, log }: { cuda: boolean; log: Log }): Promise<void> {
  const target = getTensorflowCachePath({ cuda });
  if (!existsSync(target)) {
    const linking = LINKING[process.platform];
    if (!linking) throw new Error('The tensorflow backend needs Linux or macOS. On Windows, use WSL or libtorch.');
    const pip = await requirePip();
    const compiler = await findCompiler();
    if (!compiler) throw new Error(`The tensorflow backend needs a C++ compiler. ${COMPILER_REMEDY}`);

    // Only x86-64 Linux has two wheels. Elsewhere the plain one is the CPU build.
    const wheel = !cuda && process.platform === 'linux' && process.arch === 'x64' ? 'tensorflow-cpu' : 'tensorflow';
    const size = cuda ? "with NVIDIA's libraries, about 5 GB" : 'about 1 GB';
    log(`Installing ${wheel} ${TENSORFLOW_VERSION} (${size} on disk) with pip into ${target}`);
    await createDirectoryAtomically(target, async (directory, temporaryDirectory) => {
      const options = { pip, target: directory, temporaryDirectory, flags: ['--no-deps'], log };
      await installWheels([`${wheel}==${TENSORFLOW_VERSION}`], options);
      if (cuda) await installWheels(await readNvidiaRequirements(directory), options);
      log(`Compiling the binding of ${TFJS_NODE} with ${compiler.version}`);
      try {
        await runTool([...compiler.command, ...getCompilerArguments(directory, linking)]);
        await runCommand([process.execPath, '-e', 'require(process.argv[1])', join(directory, BINDING_FILE)]);
      } catch (error) {
        throw new Error(`The binding of ${TFJS_NODE} could not be built:\n${getErrorMessage(error)}`, { cause: error });
      }
    });
  }
  if (!existsSync(join(target, BINDING_FILE))) {
    throw new Error(`The tensorflow backend in ${target} is damaged. Delete that directory and run again.`);
  }
}
