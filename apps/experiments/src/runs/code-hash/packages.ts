import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

/** The fields of a package.json that the code hash reads, and the real path of its directory. */
export interface Package {
  directory: string;
  name: string;
  version: string;
  sideEffects?: boolean;
  exports?: Record<string, { default: string }>;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

export function readPackage(directory: string): Package {
  const manifest = JSON.parse(readFileSync(join(directory, 'package.json'), 'utf8')) as Package;
  return { ...manifest, directory: realpathSync.native(directory) };
}

/** Returns the package that Node would load for `dependent`. Not every package exports its package.json. */
export function findDependency(dependent: Package, name: string): Package {
  const searchPaths = createRequire(join(dependent.directory, 'package.json')).resolve.paths(name) ?? [];
  const directory = searchPaths.map((path) => join(path, name)).find((path) => existsSync(join(path, 'package.json')));
  if (!directory) throw new Error(`Package ${name}, a dependency of ${dependent.directory}, is not installed.`);
  return readPackage(directory);
}

/** Returns the file that `exports` maps `subpath` to, such as `./dist/index.js` for `.`. */
export function resolveExport({ exports = {} }: Package, subpath: string): string | undefined {
  if (subpath in exports) return exports[subpath].default;
  const pattern = Object.keys(exports).find((key) => key.endsWith('*') && subpath.startsWith(key.slice(0, -1)));
  return pattern && exports[pattern].default.replace('*', subpath.slice(pattern.length - 1));
}
