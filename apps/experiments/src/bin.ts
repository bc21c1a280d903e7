#!/usr/bin/env node
import { restoreWorkingDirectory } from '@aspectgraph/command-line';
import { getErrorMessage } from '@aspectgraph/messages';
import { buildProgram } from './cli/program.ts';

try {
  restoreWorkingDirectory('exp');
  await buildProgram(process.argv[2]).parseAsync();
} catch (error) {
  console.error(`error: ${getErrorMessage(error)}`);
  process.exitCode = 1;
}
