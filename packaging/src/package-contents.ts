import { cpSync, existsSync, mkdirSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT_DIRECTORY, readManifest, TYPESCRIPT_DIRECTORY } from './workspace.ts';

/** Files from outside a package's directory, and the subdirectory of `dist` that they are copied to. */
const ADDITIONS: Partial<Record<string, { path: string; write(target: string, directory: string): void }>> = {
  '@aspectgraph/backends': { path: 'node_modules', write: copyTfjsNode },
  '@aspectgraph/experiments': { path: 'experiments', write: copyExperimentConfigs },
};

const TFJS_NODE = '@tensorflow/tfjs-node-gpu';
/** They need tfjs-core and google-protobuf, which are dependencies of the backends package. */
const TFJS_NODE_PARTS = [
  'binding',
  'dist/kernels',
  'dist/proto/api_pb.js',
  'dist/int64_tensors.js',
  'dist/nodejs_kernel_backend.js',
  'dist/register_all_kernels.js',
];

/**
 * As a dependency, tfjs-node-gpu would run an install script that downloads libtensorflow, and fail the whole install
 * behind a firewall. So the files that the backend uses are copied unchanged into its `dist/node_modules`.
 */
function copyTfjsNode(modules: string, directory: string): void {
  const source = realpathSync(join(directory, 'node_modules', TFJS_NODE));
  const target = join(modules, TFJS_NODE);
  for (const part of TFJS_NODE_PARTS) {
    cpSync(join(source, part), join(target, part), { recursive: true, filter: (file) => !file.endsWith('.d.ts') });
  }
  const { name, version, license } = readManifest(source);
  writeFileSync(join(target, 'package.json'), JSON.stringify({ name, version, license }));
  // tfjs-node-gpu ships without the text of its Apache license, which a copy must include. TypeScript has the same license.
  // If the file were named LICENSE, pnpm would omit the workspace's.
  cpSync(join(CHECKOUT_DIRECTORY, TYPESCRIPT_DIRECTORY, 'LICENSE'), join(target, 'APACHE-2.0.txt'));

  // Like the override in pnpm-workspace.yaml, this resolves @tensorflow/tfjs to tfjs-core.
  const tfjs = join(modules, '@tensorflow/tfjs');
  mkdirSync(tfjs);
  writeFileSync(join(tfjs, 'package.json'), JSON.stringify({ name: '@tensorflow/tfjs', version, main: 'index.cjs' }));
  writeFileSync(join(tfjs, 'index.cjs'), "module.exports = require('@tensorflow/tfjs-core');\n");
}

function copyExperimentConfigs(target: string, directory: string): void {
  const source = join(directory, '../../experiments');
  cpSync(source, target, { recursive: true, filter: (file) => file !== join(source, 'records') });
}

/** Removes what `completePackage` added. */
export function restorePackage(directory: string): void {
  const addition = ADDITIONS[readManifest(directory).name];
  if (addition) rmSync(join(directory, 'dist', addition.path), { recursive: true, force: true });
}

/** Whether `file`, relative to the package's `dist`, was compiled from a test or from a source that is deleted. */
export function isUnusedOutput(packageDirectory: string, file: string): boolean {
  const stem = /^(.*)\.(?:js|d\.ts)$/.exec(file)?.[1];
  return stem !== undefined && (stem.endsWith('.test') || !existsSync(join(packageDirectory, 'src', `${stem}.ts`)));
}

/** Writes the package's `ADDITIONS` into `distDirectory`. */
export function writeAdditions(packageDirectory: string, distDirectory: string): void {
  const addition = ADDITIONS[readManifest(packageDirectory).name];
  addition?.write(join(distDirectory, addition.path), packageDirectory);
}

/** Prepares a built package's `dist` for packing: writes its additions and deletes stale outputs. */
export function completePackage(packageDirectory: string): void {
  restorePackage(packageDirectory);
  const dist = join(packageDirectory, 'dist');
  for (const file of readdirSync(dist, { recursive: true, encoding: 'utf8' })) {
    if (isUnusedOutput(packageDirectory, file)) rmSync(join(dist, file));
  }
  writeAdditions(packageDirectory, dist);
}
