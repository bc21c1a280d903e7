import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { completePackage, restorePackage } from './package-contents.ts';
import { CHECKOUT_DIRECTORY, PNPM_SCRIPT, readManifest } from './workspace.ts';

/** Packs built packages into `outputDirectory`, and returns the tarballs' paths. Temporarily modifies their `dist`. */
export function packPackages(packageDirectories: string[], outputDirectory: string): string[] {
  const manifests = packageDirectories.map(readManifest);
  const filters = manifests.map(({ name }) => `--filter=${name}`);
  try {
    // Replaces the prepack scripts, each of which would start the compiler.
    packageDirectories.forEach(completePackage);
    const args = [
      PNPM_SCRIPT,
      ...filters,
      'pack',
      '--config.ignore-scripts=true',
      '--pack-destination',
      outputDirectory,
    ];
    execFileSync(process.execPath, args, { cwd: CHECKOUT_DIRECTORY, encoding: 'utf8', stdio: 'pipe' });
  } finally {
    packageDirectories.forEach(restorePackage);
  }
  return manifests.map(({ name, version }) =>
    join(outputDirectory, `${name.slice(1).replace('/', '-')}-${version}.tgz`),
  );
}
