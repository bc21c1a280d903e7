import { existsSync } from 'node:fs';

/** Only a checkout has the sources, and pnpm's scripts. */
export const IN_CHECKOUT = existsSync(new URL('../src', import.meta.url));

/** The command whose `setup` and `doctor` a message points to. */
export const COMMAND = IN_CHECKOUT ? 'pnpm exp' : 'absa';
