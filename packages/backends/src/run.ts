import { execFile } from 'node:child_process';
import { delimiter, isAbsolute, parse } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import type { Log } from './types.ts';

export interface RunOptions {
  /** Added to this process's environment. */
  env?: NodeJS.ProcessEnv;
  cwd?: string;
  /** Receives each line of standard output as it arrives. */
  onLine?: Log;
}

const ERROR_LINES = 8;

/** Runs a program without a shell, and returns its standard output. An error includes the tail of standard error. */
export function runCommand([program, ...args]: string[], { env, cwd, onLine }: RunOptions = {}): Promise<string> {
  return new Promise((resolve, reject) => {
    const options = { env: { ...process.env, ...env }, cwd, maxBuffer: Infinity };
    const child = execFile(program, args, options, (error, stdout, stderr) => {
      if (!error) return resolve(stdout.trim());
      const tail = stderr.trim().split('\n').slice(-ERROR_LINES).join('\n');
      reject(new Error(tail || `${program} failed (${error.signal ?? error.code})`));
    });
    child.stdin?.end();
    if (onLine && child.stdout) createInterface(child.stdout).on('line', onLine);
  });
}

function removeRelativeEntries(searchPath?: string): string | undefined {
  return searchPath?.split(delimiter).filter(isAbsolute).join(delimiter);
}

/**
 * Runs Python, pip or a compiler so that it neither comes from the working directory nor loads anything from it.
 * Paths in `command` must be absolute.
 */
export function runTool(command: string[], { env, onLine }: Omit<RunOptions, 'cwd'> = {}): Promise<string> {
  const searchPaths = {
    PATH: removeRelativeEntries(process.env.PATH),
    PYTHONPATH: removeRelativeEntries(process.env.PYTHONPATH),
    // Unlike -I, this keeps the packages of `pip install --user`. Python 3.10 ignores it.
    PYTHONSAFEPATH: '1',
  };
  return runCommand(command, { env: { ...searchPaths, ...env }, cwd: parse(process.execPath).root, onLine });
}

/** An available program, with the first line of its `--version` output. */
export interface Tool {
  command: string[];
  version: string;
}

/** Returns the first of `commands` for which `--version` succeeds. */
export async function findTool(commands: string[][]): Promise<Tool | undefined> {
  for (const command of commands) {
    const output = await runTool([...command, '--version']).catch(() => undefined);
    if (output !== undefined) return { command, version: output.split('\n')[0].trim() };
  }
  return undefined;
}

/** Runs one of `probes/` in a new Node process, and returns the JSON that it prints last. */
export async function runProbe<T>(name: 'gpus' | 'multiply' | 'workload', input: unknown = null): Promise<T> {
  // This path is valid from both `src` and `dist`.
  const script = fileURLToPath(new URL(`../dist/probes/${name}.js`, import.meta.url));
  const output = await runCommand([process.execPath, script, JSON.stringify(input)]);
  return JSON.parse(output.slice(output.lastIndexOf('\n') + 1)) as T;
}
