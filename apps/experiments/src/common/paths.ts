import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** This module has the same depth in `src` and in `dist`. */
export const APP_DIRECTORY = resolve(import.meta.dirname, '../..');
/** An installed copy has no sources. It has the experiment configs in `dist`, and no records or docs. */
export const IN_CHECKOUT = existsSync(join(APP_DIRECTORY, 'src'));
/** The command as the user types it. */
export const COMMAND = IN_CHECKOUT ? 'pnpm exp' : 'aspectgraph-exp';

export const CHECKOUT_DIRECTORY = resolve(APP_DIRECTORY, '../..');
export const CONFIG_DIRECTORY = join(IN_CHECKOUT ? CHECKOUT_DIRECTORY : join(APP_DIRECTORY, 'dist'), 'experiments');
export const COMMITTED_RECORDS_DIRECTORY = join(CONFIG_DIRECTORY, 'records');
export const RESULTS_PAGE = join(CHECKOUT_DIRECTORY, 'docs/results.md');
export const DEFAULT_OUTPUT_DIRECTORY = './results';
export const DEFAULT_STORE = join(IN_CHECKOUT ? CHECKOUT_DIRECTORY : '.', 'results/runs');
