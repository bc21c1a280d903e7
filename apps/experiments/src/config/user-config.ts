import { dirname, resolve } from 'node:path';
import { formatIssues } from '@aspectgraph/command-line/settings';
import { getErrorMessage } from '@aspectgraph/messages';
import type { z } from 'zod';
import { resolveDatasetSources } from '../common/dataset-source.ts';
import { isModelFile, resolveModel } from '../runs/user-models/load.ts';

/** Validates a user's table or sweep. `source` identifies it in errors, and its paths are relative to `baseDirectory`. */
export async function parseUserConfig<T>(
  config: unknown,
  schema: z.ZodType<T>,
  { source, baseDirectory = dirname(source) }: { source: string; baseDirectory?: string },
): Promise<T> {
  const resolved = await resolveReferences(config, baseDirectory).catch((cause: unknown) => {
    throw new Error(`${source}: ${getErrorMessage(cause)}`, { cause });
  });
  const { data, error } = schema.safeParse(resolved);
  if (error) throw new Error(`${source}: ${formatIssues(error)}`);
  return data;
}

/**
 * Loads each `model` that is a module and substitutes its name, and
 * resolves `datasets`.
 */
async function resolveReferences(config: unknown, baseDirectory: string): Promise<unknown> {
  if (typeof config !== 'object' || config === null || Array.isArray(config)) return config;
  const resolved: Record<string, unknown> = { ...config };
  const { model, datasets } = resolved;
  if (typeof model === 'string' && isModelFile(model))
    resolved.model = await resolveModel(resolve(baseDirectory, model));
  if (Array.isArray(datasets)) resolved.datasets = resolveDatasetSources(datasets.map(String), baseDirectory);
  for (const [name, items] of Object.entries(resolved)) {
    if (Array.isArray(items))
      resolved[name] = await Array.fromAsync(items, (item) => resolveReferences(item, baseDirectory));
  }
  return resolved;
}
