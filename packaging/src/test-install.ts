// `pnpm test:install [CASE...]`: installs the project in clean directories, as a user would, and uses it there.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { checkBundle } from './checks/bundle.ts';
import { checkTypes, runExamples } from './checks/examples.ts';
import { checkInstalled } from './checks/installed.ts';
import { checkTarball } from './checks/tarballs.ts';
import { packPackages } from './pack.ts';
import { runCommand } from './run.ts';
import { CHECKOUT_DIRECTORY, listPublicPackages, PNPM_SCRIPT, readManifest, SCOPE, usesTensors } from './workspace.ts';

type PackageManager = 'npm' | 'pnpm';

const SINGLE_PACKAGES = ['datasets', 'metrics', 'clustering-cutoff', 'hypergraph-nn', 'hybrid-graph'];
/** Each group runs in order. The first one's cases must not overlap: packing modifies the `dist` that bundling reads. */
const CASE_GROUPS = [
  ['bundle', ...SINGLE_PACKAGES],
  // Longest first, so that the workers finish together.
  ['npm-git'],
  ['examples'],
  ['pnpm-tarballs'],
  ['pnpm-git'],
  ['npm-tarballs'],
  ['lint-tarballs'],
];
/** The other two installations run every command, and cover both package managers and both package layouts. */
const BRIEF_CASES = ['pnpm-git', 'npm-tarballs'];
const CONCURRENCY = 2;
const TFJS = '@tensorflow/tfjs-core';

const allCases = CASE_GROUPS.flat();
const { positionals } = parseArgs({ allowPositionals: true });
const selectedCases = positionals.length > 0 ? positionals : allCases;
for (const name of selectedCases)
  assert(allCases.includes(name), `Unknown case "${name}". Choose from ${allCases.join(', ')}.`);

Object.assign(process.env, { HF_HUB_OFFLINE: '1', OMP_NUM_THREADS: '1' });
const temporaryDirectory = mkdtempSync(join(tmpdir(), 'aspectgraph-install-'));
let tarballs: string[] = [];

// A mock registry for the scope, which must receive no request.
const requests: unknown[] = [];
const registry = createServer((request, response) => {
  requests.push(request.url);
  response.writeHead(404).end();
}).listen(0, '127.0.0.1');
await once(registry, 'listening');

/** Creates a repository with HEAD on a branch, which a shallow or detached checkout may lack, and returns its URL. */
async function createGitUrl(directory: string): Promise<string> {
  await runCommand(temporaryDirectory, ['git', 'init', '--bare', '--initial-branch=main', directory]);
  await runCommand(directory, ['git', 'fetch', '--depth=1', CHECKOUT_DIRECTORY, 'HEAD:refs/heads/main']);
  const commit = await runCommand(directory, ['git', 'rev-parse', 'main']);
  return `git+${pathToFileURL(directory).href}#${commit.trim()}`;
}

function createProject(directory: string, manager: PackageManager, gitUrl?: string): void {
  mkdirSync(directory);
  writeFileSync(join(directory, 'package.json'), '{ "private": true, "type": "module" }\n');
  const { port } = registry.address() as AddressInfo;
  writeFileSync(join(directory, '.npmrc'), `${SCOPE.slice(0, -1)}:registry=http://127.0.0.1:${port}/\n`);
  if (manager === 'pnpm') {
    const allowBuilds = { koffi: false, 'msgpackr-extract': false, ...(gitUrl && { [`aspectgraph@${gitUrl}`]: true }) };
    writeFileSync(join(directory, 'pnpm-workspace.yaml'), JSON.stringify({ allowBuilds, pmOnFail: 'ignore' }));
  }
}

/** Installs every package in a new project, from `gitUrl` or else from the tarballs. */
async function installAll(directory: string, manager: PackageManager, gitUrl?: string): Promise<void> {
  createProject(directory, manager, gitUrl);
  const installCommand = manager === 'npm' ? ['npm', 'install', '--no-audit'] : [process.execPath, PNPM_SCRIPT, 'add'];
  await runCommand(directory, [...installCommand, '--prefer-offline', ...(gitUrl ? [gitUrl] : tarballs)]);
}

async function checkSinglePackage(directory: string, name: string): Promise<void> {
  const packageDirectory = join(CHECKOUT_DIRECTORY, 'packages', name);
  const isTensorFree = !usesTensors(packageDirectory);
  // This covers both managers. pnpm links the large word vectors from its store instead of unpacking them.
  createProject(directory, isTensorFree ? 'npm' : 'pnpm');
  await runCommand(directory, [process.execPath, join(import.meta.dirname, 'install-package.js'), name, '--into', '.']);
  const exampleCount = await runExamples(packageDirectory, directory, { checkOutput: isTensorFree });
  assert(exampleCount > 0, `The README of ${name} has no example.`);
  if (isTensorFree) await checkTypes([packageDirectory], directory);
}

/** Runs the examples of the other READMEs, and type-checks every tensor-free package. */
async function checkOtherReadmes(directory: string): Promise<void> {
  await installAll(directory, 'pnpm');
  // Some examples import it directly.
  const { dependencies } = readManifest(CHECKOUT_DIRECTORY);
  await runCommand(directory, [
    process.execPath,
    PNPM_SCRIPT,
    'add',
    '--prefer-offline',
    `${TFJS}@${dependencies?.[TFJS]}`,
  ]);
  const packageDirectories = listPublicPackages();
  await checkTypes(
    packageDirectories.filter((path) => !usesTensors(path)),
    directory,
  );
  // The root's example is last, because it loads the model that the analyzer's example trains.
  for (const path of [...packageDirectories, CHECKOUT_DIRECTORY]) {
    if (!SINGLE_PACKAGES.includes(basename(path))) await runExamples(path, directory);
  }
}

async function checkCase(name: string): Promise<void> {
  const directory = join(temporaryDirectory, name);
  if (name === 'bundle') return checkBundle(directory);
  if (name === 'examples') return checkOtherReadmes(directory);
  if (name === 'lint-tarballs') {
    for (const path of tarballs) await checkTarball(path);
    return;
  }
  if (SINGLE_PACKAGES.includes(name)) return checkSinglePackage(directory, name);
  const gitUrl = name.endsWith('-git') ? await createGitUrl(`${directory}.git`) : undefined;
  await installAll(directory, name.startsWith('npm') ? 'npm' : 'pnpm', gitUrl);
  await checkInstalled(directory, { isRootPackage: gitUrl !== undefined, isBrief: BRIEF_CASES.includes(name) });
}

/** Runs groups from an iterator that the workers share. */
async function runWorker(groups: Iterable<string[]>): Promise<void> {
  for (const group of groups) {
    for (const name of group.filter((candidate) => selectedCases.includes(candidate))) {
      const start = performance.now();
      try {
        await checkCase(name);
        assert.deepEqual(requests.splice(0), [], 'A workspace package was requested from the registry.');
        console.log(`${name}: passed in ${Math.round((performance.now() - start) / 1000)} s`);
      } catch (error) {
        console.error(`${name} failed:`, error);
        process.exitCode = 1;
      }
    }
  }
}

try {
  if (selectedCases.some((name) => name === 'examples' || name.endsWith('-tarballs'))) {
    tarballs = packPackages(listPublicPackages(), join(temporaryDirectory, 'tarballs'));
  }
  const groups = CASE_GROUPS.values();
  await Promise.all(Array.from({ length: CONCURRENCY }, () => runWorker(groups)));
} finally {
  registry.close();
  if (process.exitCode) console.error(`The installations are kept in ${temporaryDirectory}`);
  else rmSync(temporaryDirectory, { recursive: true, force: true });
}
