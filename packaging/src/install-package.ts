// `pnpm install-package NAME... --into PROJECT`: installs packages and the siblings that they need in another project.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { packPackages } from './pack.ts';
import { runCommand } from './run.ts';
import {
  CHECKOUT_DIRECTORY,
  listPublicPackages,
  PNPM_SCRIPT,
  readExamples,
  readManifest,
  resolveUserPath,
  SCOPE,
  WORD_VECTORS,
} from './workspace.ts';

const directoryByName = new Map(listPublicPackages().map((directory) => [basename(directory), directory]));

function getPackageDirectory(name: string): string {
  const directory = directoryByName.get(name.replace(SCOPE, ''));
  if (!directory) throw new Error(`Unknown package "${name}". Choose from ${[...directoryByName.keys()].join(', ')}.`);
  return directory;
}

/** The named packages, those that `examples` import (such as a backend), and all of their dependencies. */
function collectPackages(names: string[], examples: string): string[] {
  const importedNames = examples.match(/(?<=from ')@aspectgraph\/[\w-]+/g) ?? [];
  const directories = new Set([...names, ...importedNames].map(getPackageDirectory));
  // Iteration also visits the directories that are added during it.
  for (const directory of directories) {
    for (const name of Object.keys(readManifest(directory).dependencies ?? {})) {
      if (name.startsWith(SCOPE)) directories.add(getPackageDirectory(name));
    }
  }
  return [...directories];
}

/** Specifiers of the third-party libraries that `examples` import. The default word vectors are an optional peer. */
function collectLibraries(examples: string): string[] {
  const needsVectors = examples.includes('loadWordVectors()');
  return Object.entries(readManifest(CHECKOUT_DIRECTORY).dependencies ?? {})
    .filter(([name]) => examples.includes(`from '${name}'`) || (needsVectors && name === WORD_VECTORS))
    .map(([name, range]) => `${name}@${range}`);
}

async function installPackages(): Promise<void> {
  const { positionals, values } = parseArgs({ allowPositionals: true, options: { into: { type: 'string' } } });
  if (positionals.length === 0 || !values.into) throw new Error('Usage: pnpm install-package NAME... --into PROJECT');
  const examples = positionals.map(getPackageDirectory).flatMap(readExamples).join('\n');
  const packageDirectories = collectPackages(positionals, examples);
  const projectDirectory = resolveUserPath(values.into);
  if (`${projectDirectory}${sep}`.startsWith(`${CHECKOUT_DIRECTORY}${sep}`)) {
    throw new Error(`--into must be outside the clone, but is ${projectDirectory}`);
  }
  mkdirSync(projectDirectory, { recursive: true });
  const manifestPath = join(projectDirectory, 'package.json');
  if (!existsSync(manifestPath)) writeFileSync(manifestPath, '{ "private": true, "type": "module" }\n');

  const tarballs = packPackages(packageDirectories, join(projectDirectory, 'vendor'));
  const usesPnpm = ['pnpm-lock.yaml', 'pnpm-workspace.yaml'].some((file) => existsSync(join(projectDirectory, file)));
  const installCommand = usesPnpm
    ? [process.execPath, PNPM_SCRIPT, 'add', '--save-exact']
    : ['npm', 'install', '--no-audit', '--save-exact'];
  console.error(
    `Installing ${packageDirectories.map((directory) => basename(directory)).join(', ')} in ${projectDirectory}`,
  );
  const specifiers = tarballs.map((path) => `./${relative(projectDirectory, path)}`);
  await runCommand(projectDirectory, [
    ...installCommand,
    '--prefer-offline',
    ...specifiers,
    ...collectLibraries(examples),
  ]);
}

try {
  await installPackages();
} catch (error) {
  const { message, stdout = '' } = error as Error & { stdout?: string };
  console.error(`${message}\n${stdout}`.trim());
  process.exitCode = 1;
}
