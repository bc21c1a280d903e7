import { readFile } from 'node:fs/promises';
import { getErrorMessage } from '@aspectgraph/messages';
import type { z } from 'zod';

/**
 * Reads a JSON file and validates it with `schema`, which may be a function that selects one. An error names the
 * file, and each invalid field.
 */
export async function readJsonFile<T>(
  path: string,
  schema: z.ZodType<T> | ((json: unknown) => z.ZodType<T>),
): Promise<T> {
  let json: unknown;
  try {
    json = JSON.parse(await readFile(path, 'utf8'));
  } catch (error) {
    throw new Error(`Cannot read ${path}: ${getErrorMessage(error)}`, { cause: error });
  }
  const result = (typeof schema === 'function' ? schema(json) : schema).safeParse(json);
  if (result.success) return result.data;
  const problems = result.error.issues.map((issue) =>
    issue.path.length > 0 ? `${issue.path.join('.')}: ${issue.message}` : issue.message,
  );
  throw new Error(`Cannot use ${path}: ${problems.join('; ')}`);
}
