import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { getErrorMessage } from '@aspectgraph/messages';
import { z } from 'zod';
import { readYaml } from '../common/read-yaml.ts';
import { parseUserConfig } from '../config/user-config.ts';
import { sweepSchema, type CheckedSweep } from './schema.ts';

/**
 * Reads a sweep from YAML, or from the default export of a TypeScript or JavaScript module, which it runs. `model`
 * replaces the file's model.
 */
export async function loadSweep(file: string, model?: string): Promise<CheckedSweep> {
  const sweep = await readSweep(file);
  return parseUserConfig(model ? { ...Object(sweep), model } : sweep, sweepSchema, { source: file });
}

async function readSweep(file: string): Promise<unknown> {
  if (!existsSync(file)) throw new Error(`There is no file ${file}.`);
  if (/\.(ya?ml|json)$/i.test(file)) return readYaml(file, z.unknown());
  if (!/\.m?[jt]s$/.test(file)) throw new Error(`${file}: a sweep is a .yaml, .json, .ts or .js file.`);
  // Node itself rejects TypeScript under node_modules, where an installed copy has its examples, and a default export
  // in a CommonJS project.
  const { createJiti } = await import('jiti');
  const exported = await createJiti(import.meta.url, { fsCache: false, interopDefault: false })
    .import<{ default?: unknown }>(resolve(file))
    .catch((cause: unknown) => {
      throw new Error(`${file}: ${getErrorMessage(cause)}`, { cause });
    });
  if (exported.default === undefined) throw new Error(`${file} must have the sweep as its default export.`);
  return exported.default;
}
