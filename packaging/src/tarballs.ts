// `pnpm tarballs [DIRECTORY]`: packs every public package.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { packPackages } from './pack.ts';
import { CHECKOUT_DIRECTORY, listPublicPackages, resolveUserPath } from './workspace.ts';

const [outputArgument] = parseArgs({ allowPositionals: true }).positionals;
const outputDirectory = outputArgument ? resolveUserPath(outputArgument) : join(CHECKOUT_DIRECTORY, 'tarballs');
const tarballs = packPackages(listPublicPackages(), outputDirectory);
console.error(`Wrote ${tarballs.length} tarballs to ${outputDirectory}`);
