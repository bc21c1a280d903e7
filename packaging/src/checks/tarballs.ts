import assert from 'node:assert/strict';
import { join } from 'node:path';
import { runCommand } from '../run.ts';
import { CHECKOUT_DIRECTORY, type Manifest } from '../workspace.ts';

const REQUIRED_FILES = ['README.md', 'LICENSE'];
/** Allowed only if the manifest's `files` names that very file. */
const DEVELOPMENT_FILE = /^(src|test|fixtures)\/|[._]test\.|\.tsbuildinfo$|\/records\//;

/** Runs publint on a tarball, and checks its list of files. */
export async function checkTarball(path: string): Promise<void> {
  await runCommand(CHECKOUT_DIRECTORY, [join(CHECKOUT_DIRECTORY, 'node_modules/.bin/publint'), '--strict', path]);
  const listing = await runCommand(CHECKOUT_DIRECTORY, ['tar', '-tf', path]);
  const files = listing
    .trim()
    .replace(/^package\//gm, '')
    .split('\n');
  const manifest: Manifest = JSON.parse(
    await runCommand(CHECKOUT_DIRECTORY, ['tar', '-xOf', path, 'package/package.json']),
  );
  for (const file of REQUIRED_FILES) assert(files.includes(file), `${path} has no ${file}.`);
  for (const file of files) {
    assert(!DEVELOPMENT_FILE.test(file) || manifest.files.includes(file), `${path} contains ${file}.`);
  }
}
