import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import type { Round } from './protocol.ts';

/** A process that is ready to be timed. */
export interface Runner {
  round(): Promise<Round>;
  stop(): Promise<void>;
}

/** The path of a script in `runners/`. */
export const getRunnerScript = (name: string): string => join(import.meta.dirname, `${name}.js`);

/** Starts a process that times a round for each line of input, and waits until it has warmed up. */
export async function startServer([program, ...args]: string[]): Promise<Runner> {
  const child = spawn(program, args);
  const errors = text(child.stderr);
  await once(child, 'spawn');
  const closed = once(child, 'close');
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  // A process that has died is reported through its output.
  child.stdin.on('error', () => {});

  async function readRound(): Promise<Round> {
    const { done, value } = await lines.next();
    if (done) throw new Error(`${program} ${args[0]} failed:\n${await errors}`);
    return JSON.parse(value) as Round;
  }

  await readRound();
  return {
    round() {
      child.stdin.write('\n');
      return readRound();
    },
    async stop() {
      child.stdin.end();
      await closed;
    },
  };
}

/** A Node command that is timed from its start to its exit, in each round. */
export function createCommandRunner(args: string[], units: number): Runner {
  return {
    async round() {
      const start = performance.now();
      const { status, output } = spawnSync(
        process.execPath,
        ['--import', pathToFileURL(getRunnerScript('report-peak')).href, ...args],
        { stdio: ['ignore', 'ignore', 'pipe', 'pipe'], encoding: 'utf8' },
      );
      if (status !== 0) throw new Error(`${args[0]} failed:\n${output[2]}`);
      return { seconds: (performance.now() - start) / 1000, units, peakBytes: Number(output[3]) };
    },
    stop: async () => {},
  };
}
