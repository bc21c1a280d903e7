#!/usr/bin/env node
import { enableCompileCache } from 'node:module';
import { getCachePath } from '@aspectgraph/files';
import { formatError } from '@aspectgraph/messages';
import { HINTS } from './hints.ts';
import { log } from './terminal.ts';

// Only modules imported after this call are cached. Node's default cache directory is writable by other users.
enableCompileCache(getCachePath('compiled'));
const { buildProgram } = await import('./commands/program.ts');
const { restoreWorkingDirectory } = await import('@aspectgraph/command-line');

// `print` rejects if writing results fails, and a closed standard error must not stop the command.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

try {
  restoreWorkingDirectory('absa');
  await buildProgram().parseAsync();
} catch (error) {
  // EPIPE means that the pipe's reader, such as `head`, has exited.
  if ((error as NodeJS.ErrnoException).code !== 'EPIPE') {
    log(`error: ${formatError(error, HINTS)}`);
    process.exitCode = 1;
  }
}
