// The root's prepack script. An install from a git URL gets the root package alone, so this puts every public package
// into its `dist`. Their libraries are the root's dependencies.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { completePackage } from './package-contents.ts';
import {
  CHECKOUT_DIRECTORY,
  listEntryPoints,
  PNPM_SCRIPT,
  listPublicPackages,
  readManifest,
  SCOPE,
  TYPESCRIPT_DIRECTORY,
} from './workspace.ts';

const DIST_DIRECTORY = join(CHECKOUT_DIRECTORY, 'dist');
const SOURCES = /^(apps|packages|packaging|experiments|package\.json|pnpm-.*\.yaml|tsconfig.*\.json)$/;
const GENERATED = ['node_modules', 'dist'];

/** Builds in a copy, with the lockfile's compiler: npm has installed this directory's node_modules without the lockfile. */
function buildCopy(buildDirectory: string): void {
  for (const name of readdirSync(CHECKOUT_DIRECTORY).filter((entry) => SOURCES.test(entry))) {
    const filter = (path: string): boolean => !GENERATED.includes(basename(path));
    cpSync(join(CHECKOUT_DIRECTORY, name), join(buildDirectory, name), { recursive: true, filter });
  }
  // npm prepares a git dependency with --force, under which pnpm would fetch every platform's binaries.
  const env = { ...process.env, npm_config_force: undefined };
  const runNode = (args: string[]): unknown =>
    execFileSync(process.execPath, args, { cwd: buildDirectory, env, stdio: 'inherit' });
  runNode([PNPM_SCRIPT, 'install', '--frozen-lockfile', '--prod=false', '--ignore-scripts']);
  runNode([
    join(buildDirectory, TYPESCRIPT_DIRECTORY, 'bin/tsc'),
    '-b',
    '--noCheck',
    ...listPublicPackages(buildDirectory),
  ]);
}

/** Copies a package, and re-exports its entry points under the root's name: `aspectgraph/parser/conllu`. */
function includePackage(directory: string): void {
  completePackage(directory);
  const manifest = readManifest(directory);
  for (const path of ['package.json', ...manifest.files.filter((pattern) => !pattern.startsWith('!'))]) {
    const filter = (file: string): boolean => !file.endsWith('.tsbuildinfo');
    cpSync(join(directory, path), join(DIST_DIRECTORY, 'node_modules', manifest.name, path), {
      recursive: true,
      filter,
    });
  }
  for (const name of listEntryPoints(directory)) {
    const stem = join(DIST_DIRECTORY, name.slice(SCOPE.length));
    mkdirSync(dirname(stem), { recursive: true });
    for (const extension of ['js', 'd.ts']) writeFileSync(`${stem}.${extension}`, `export * from '${name}';\n`);
  }
}

// On the checkout's file system, so that pnpm links from its store instead of copying.
const buildDirectory = mkdtempSync(join(CHECKOUT_DIRECTORY, '.root-package-'));
try {
  buildCopy(buildDirectory);
  rmSync(DIST_DIRECTORY, { recursive: true, force: true });
  listPublicPackages(buildDirectory).forEach(includePackage);
} finally {
  rmSync(buildDirectory, { recursive: true, force: true });
}
