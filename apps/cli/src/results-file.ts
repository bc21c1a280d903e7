import { closeSync, createReadStream, lstatSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { format, parse } from 'node:path';
import { writeFileAtomically } from '@aspectgraph/files';
import { wrapError } from '@aspectgraph/messages';
import { resolveRealPath } from './file-locations.ts';
import { log } from './terminal.ts';

/**
 * Results that replace `path` only once they are complete. Until then they are appended to a partial file, which stays
 * after an error or a signal. Its name is logged when it is created, so that this holds for SIGKILL too.
 */
export class ResultsFile {
  readonly #path: string;
  #partial?: { path: string; descriptor: number };

  constructor(path: string) {
    this.#path = path;
  }

  write(text: string): void {
    try {
      this.#partial ??= this.#createPartial();
      writeFileSync(this.#partial.descriptor, text);
    } catch (cause) {
      throw wrapError(`Cannot write ${this.#partial?.path ?? this.#path}`, cause);
    }
  }

  /** Replaces `path` with everything that was written, and removes the partial file. */
  async commit(): Promise<void> {
    await writeFileAtomically(this.#path, this.#partial ? createReadStream(this.#partial.path) : '');
    this.close({ keepPartial: false });
  }

  close({ keepPartial }: { keepPartial: boolean }): void {
    if (!this.#partial) return;
    const { path, descriptor } = this.#partial;
    this.#partial = undefined;
    closeSync(descriptor);
    if (keepPartial) log(`${this.#path} was not written. The partial results are in ${path}`);
    else rmSync(path, { force: true });
  }

  /** Creates `results.partial.csv` for `results.csv`, with a number if an earlier run left that file. */
  #createPartial(): { path: string; descriptor: number } {
    const isLink = lstatSync(this.#path, { bigint: true, throwIfNoEntry: false })?.isSymbolicLink();
    const { dir, name, ext } = parse(isLink ? resolveRealPath(this.#path) : this.#path);
    const mode = Number(lstatSync(resolveRealPath(this.#path), { bigint: true, throwIfNoEntry: false })?.mode ?? 0o666);
    for (let attempt = 1; ; attempt++) {
      const path = format({ dir, name: `${name}.partial${attempt > 1 ? `-${attempt}` : ''}`, ext });
      try {
        const descriptor = openSync(path, 'wx', mode);
        log(`Partial results are kept in ${path} until the run is complete.`);
        return { path, descriptor };
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
      }
    }
  }
}
