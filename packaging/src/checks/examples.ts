import assert from 'node:assert/strict';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { runCommand } from '../run.ts';
import { CHECKOUT_DIRECTORY, listEntryPoints, readExamples, TINY_ENCODER, TYPESCRIPT_DIRECTORY } from '../workspace.ts';

/** The workspace's compiler, with a strict consumer's options. */
export const TSC_COMMAND = [
  ...[process.execPath, join(CHECKOUT_DIRECTORY, TYPESCRIPT_DIRECTORY, 'bin/tsc'), '--strict', '--module', 'nodenext'],
  ...['--types', 'node', '--typeRoots', join(CHECKOUT_DIRECTORY, 'node_modules/@types')],
];

/** The encoders that the examples load. Fine-tuning the real ones takes minutes. */
const MOCKED_ENCODERS = ['sentence-transformers/all-MiniLM-L6-v2', 'intfloat/e5-small-v2'];

/** Creates a Hugging Face cache in which each of `MOCKED_ENCODERS` is the tiny encoder, and returns its path. */
function createMockHubCache(projectDirectory: string): string {
  const cacheDirectory = join(projectDirectory, 'hub');
  const commit = '0'.repeat(40);
  for (const name of MOCKED_ENCODERS) {
    const modelDirectory = join(cacheDirectory, `models--${name.replace('/', '--')}`);
    cpSync(TINY_ENCODER, join(modelDirectory, 'snapshots', commit), { recursive: true });
    mkdirSync(join(modelDirectory, 'refs'), { recursive: true });
    writeFileSync(join(modelDirectory, 'refs/main'), commit);
  }
  return cacheDirectory;
}

/**
 * Runs each example in the README of `packageDirectory` from `projectDirectory`, and returns their number.
 * With `checkOutput`, the comment after each `console.log` must occur in the output.
 */
export async function runExamples(
  packageDirectory: string,
  projectDirectory: string,
  { checkOutput = false } = {},
): Promise<number> {
  const hubCache = createMockHubCache(projectDirectory);
  const examples = readExamples(packageDirectory);
  for (const [index, code] of examples.entries()) {
    const file = `example-${basename(packageDirectory)}-${index}.ts`;
    writeFileSync(join(projectDirectory, file), code);
    const output = await runCommand(projectDirectory, [process.execPath, file], { HF_HUB_CACHE: hubCache });
    if (!checkOutput) continue;
    for (const [, expected] of code.matchAll(/console\.log\(.*; \/\/ (.*)/g)) {
      assert(
        output.replace(/\s+/g, ' ').includes(expected),
        `${file} should print ${expected}, but printed:\n${output}`,
      );
    }
  }
  return examples.length;
}

/** Type-checks the installed declarations of the packages' entry points, without `skipLibCheck`. */
export async function checkTypes(packageDirectories: string[], projectDirectory: string): Promise<void> {
  const specifiers = packageDirectories.flatMap(listEntryPoints);
  const lines = specifiers.map((specifier, index) => `export * as entry${index} from '${specifier}';\n`);
  writeFileSync(join(projectDirectory, 'types.ts'), lines.join(''));
  await runCommand(projectDirectory, [...TSC_COMMAND, '--noEmit', 'types.ts']);
}
