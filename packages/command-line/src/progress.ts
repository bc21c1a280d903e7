import { SingleBar } from 'cli-progress';
import prettyMs from 'pretty-ms';

/** Interval between lines on a stream that is not a terminal. */
const PLAIN_INTERVAL_MS = 30_000;

export interface ProgressBar {
  /** `completed` and `total` are amounts of work in the same unit. */
  update(label: string, completed: number, total: number): void;
  /** Erases the bar, so that a line can be printed. The next update draws it again. */
  clear(): void;
}

export interface ProgressBarOptions {
  /** Prints the first update and measures the rate from it, for work that may resume midway. Default: from creation. */
  startsAtFirstUpdate?: boolean;
  /** The clock, in milliseconds. */
  now?: () => number;
}

/** Shows progress and the remaining time: as a bar on a terminal, and as a periodic line on any other stream. */
export function createProgressBar(
  stream: NodeJS.WriteStream,
  { startsAtFirstUpdate = false, now = () => performance.now() }: ProgressBarOptions = {},
): ProgressBar {
  let start = startsAtFirstUpdate ? undefined : { time: now(), completed: 0 };
  let lastPrintTime = start?.time ?? -Infinity;
  let bar: SingleBar | undefined;
  return {
    update(label, completed, total) {
      const time = now();
      start ??= { time, completed };
      const remainingMs = ((time - start.time) * (total - completed)) / (completed - start.completed);
      const estimate = completed > start.completed ? `, ${formatDuration(remainingMs)} left` : '';
      const text = `${Math.floor((100 * completed) / total)}%${estimate} | ${label}`;
      if (stream.isTTY) {
        if (!bar) {
          // Without `linewrap`, the bar changes a terminal mode that Ctrl-C would not restore.
          bar = new SingleBar({ stream, format: '[{bar}] {text}', barsize: 20, clearOnComplete: true, linewrap: true });
          bar.start(1, completed / total, { text });
        }
        bar.update(completed / total, { text });
      } else if (time - lastPrintTime >= PLAIN_INTERVAL_MS) {
        lastPrintTime = time;
        stream.write(`${text}\n`);
      }
    },
    clear() {
      bar?.stop();
      bar = undefined;
    },
  };
}

/** Formats a duration as `1h 5m`, `3m 20s` or `8s`. */
export function formatDuration(milliseconds: number): string {
  return prettyMs(Math.max(1, Math.ceil(milliseconds / 1000)) * 1000, { unitCount: 2 });
}
