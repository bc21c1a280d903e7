import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';

const children = [];
afterAll(() => children.forEach((child) => child.kill('SIGKILL')));

/** Collects the output of `child` in `text`, and kills it after the test file. `ended` resolves to its exit status. */
export function watchProcess(child) {
  children.push(child);
  const watched = {
    child,
    text: '',
    ended: once(child, 'close').then(([status]) => status),
    /** Resolves to the first match of `pattern`. The test's timeout limits the wait. */
    async waitForOutput(pattern) {
      while (!pattern.test(watched.text)) {
        if (child.stderr.closed) throw new Error(`The process exited without printing ${pattern}:\n${watched.text}`);
        await setTimeout(20, undefined, { ref: false });
      }
      return pattern.exec(watched.text);
    },
  };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (watched.text += chunk));
  return watched;
}
