import { readFileSync } from 'node:fs';
import { formatIssues } from '@aspectgraph/command-line/settings';
import { getErrorMessage } from '@aspectgraph/messages';
import { parse } from 'yaml';
import { z } from 'zod';

/** Reads a YAML file and validates it against `schema`. An error names the file and the field. */
export function readYaml<T>(path: string, schema: z.ZodType<T>): T {
  try {
    return schema.parse(parse(readFileSync(path, 'utf8')));
  } catch (cause) {
    throw new Error(`${path}: ${cause instanceof z.ZodError ? formatIssues(cause) : getErrorMessage(cause)}`, {
      cause,
    });
  }
}
