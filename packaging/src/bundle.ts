// `pnpm bundle [FILE] [--fast]`: writes one archive with Node, the built apps and their run-time dependencies.
import { mkdirSync, mkdtempSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { createArchive, listFiles } from './bundle/archive.ts';
import { collectDependencies } from './bundle/dependencies.ts';
import { APP_DIRECTORIES, stageLaunchers, stagePackage, stageRuntime } from './bundle/stage.ts';
import { CHECKOUT_DIRECTORY, resolveUserPath } from './workspace.ts';

/** xz's presets. */
const [DEFAULT_PRESET, FAST_PRESET] = [6, 1];

if (process.platform !== 'linux') throw new Error('The bundle contains this Node, so it must be built on Linux.');

const { values, positionals } = parseArgs({ allowPositionals: true, options: { fast: { type: 'boolean' } } });
const [outputArgument] = positionals;
const outputPath = outputArgument ? resolveUserPath(outputArgument) : join(CHECKOUT_DIRECTORY, 'aspectgraph.tar.xz');

mkdirSync(dirname(outputPath), { recursive: true });
const stagingDirectory = mkdtempSync(`${outputPath}.partial-`);
try {
  const [runtimeDirectory, appDirectory] = ['runtime', 'app'].map((name) => join(stagingDirectory, name));
  const { workspaceDirectories, files } = collectDependencies(APP_DIRECTORIES);
  stageRuntime(runtimeDirectory);
  stageLaunchers(appDirectory);
  for (const directory of workspaceDirectories) stagePackage(directory, appDirectory);
  const archive = createArchive(
    [
      { name: 'node', directory: runtimeDirectory, files: listFiles(runtimeDirectory), isMachineCode: true },
      { name: 'dependencies', directory: CHECKOUT_DIRECTORY, files },
      { name: 'apps', directory: appDirectory, files: listFiles(appDirectory) },
    ],
    values.fast ? FAST_PRESET : DEFAULT_PRESET,
  );
  const partialPath = join(stagingDirectory, 'archive');
  writeFileSync(partialPath, archive);
  renameSync(partialPath, outputPath);
} finally {
  rmSync(stagingDirectory, { recursive: true, force: true });
}
console.error(`Wrote ${outputPath} (${(statSync(outputPath).size / 2 ** 20).toFixed(1)} MiB)`);
