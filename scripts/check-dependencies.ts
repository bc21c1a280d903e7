// Checks the dependencies that the manifests declare.
import { existsSync, globSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { parse } from 'yaml';

interface Manifest {
  private?: boolean;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

const SCOPE = '@aspectgraph/';
/** An import of `@aspectgraph/NAME`, or a path such as `../../NAME/test` or `packages/NAME/fixtures`. */
const REFERENCE =
  /(?:from |import\(?\s?)'@aspectgraph\/([\w-]+)|(?:\.\.|packages|apps)\/([\w-]+)\/(?:src|test|fixtures|dist)\b/g;

const readManifest = (directory: string): Manifest => JSON.parse(readFileSync(`${directory}/package.json`, 'utf8'));
const directories = globSync('{packages,apps}/*/package.json').map(dirname);
const manifests = new Map(directories.map((directory) => [basename(directory), readManifest(directory)]));

/** A package may use only the packages whose changes make turbo rerun its tests. */
function* checkReferences(directory: string): Generator<string> {
  const turboPath = `${directory}/turbo.json`;
  const extraInputs = existsSync(turboPath) ? readFileSync(turboPath, 'utf8').match(/[\w-]+(?=#sources)/g) : null;
  const reachable = new Set([basename(directory), ...(extraInputs ?? [])]);
  for (const name of reachable) {
    const manifest = manifests.get(name);
    for (const dependency of Object.keys({ ...manifest?.dependencies, ...manifest?.devDependencies })) {
      if (dependency.startsWith(SCOPE)) reachable.add(dependency.slice(SCOPE.length));
    }
  }
  for (const file of globSync(`${directory}/{src,test,browser}/**/*.{ts,mjs}`)) {
    for (const [, imported, inPath] of readFileSync(file, 'utf8').matchAll(REFERENCE)) {
      const name = imported ?? inPath;
      if (manifests.has(name) && !reachable.has(name)) {
        yield `${file} uses ${SCOPE}${name}. Add it to the devDependencies of ${directory}.`;
      }
    }
  }
}

/** An install from a git URL gets only the root's dependencies, so they must be those of the public packages. */
function* checkRootDependencies(): Generator<string> {
  const { catalog } = parse(readFileSync('pnpm-workspace.yaml', 'utf8'));
  const listLibraries = ({ dependencies = {} }: Manifest): string[] =>
    Object.entries(dependencies)
      .filter(([name]) => !name.startsWith(SCOPE))
      .map(([name, range]) => `${name}@${range === 'catalog:' ? catalog[name] : range}`);
  const expected = new Set([...manifests.values()].filter((manifest) => !manifest.private).flatMap(listLibraries));
  const actual = new Set(listLibraries(readManifest('.')));
  for (const library of expected.difference(actual)) yield `Add ${library} to the root's dependencies.`;
  for (const library of actual.difference(expected)) yield `Remove ${library} from the root's dependencies.`;
}

for (const error of [
  ...directories.flatMap((directory) => [...checkReferences(directory)]),
  ...checkRootDependencies(),
]) {
  console.error(error);
  process.exitCode = 1;
}
