import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

// pnpm sets these for its scripts. They hold workspace settings, such as the overrides, that a user's shell lacks.
const SCRIPT_VARIABLE = /^(npm_(?!config_(registry|(https?_|no)proxy|cafile)$)|pnpm_|PNPM_SCRIPT|INIT_CWD$|NODE_PATH$)/;

/** Runs a command in `cwd` and returns its standard output. On failure, the error has both output streams. */
export async function runCommand(
  cwd: string,
  [command, ...args]: string[],
  env: NodeJS.ProcessEnv = {},
): Promise<string> {
  const userEnv = Object.fromEntries(Object.entries(process.env).filter(([name]) => !SCRIPT_VARIABLE.test(name)));
  const { stdout } = await promisify(execFile)(command, args, {
    cwd,
    env: { ...userEnv, ...env },
    maxBuffer: Infinity,
  });
  return stdout;
}
