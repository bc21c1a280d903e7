import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { DATASET_NAMES, type DatasetName } from '@aspectgraph/datasets';

/** A built-in dataset's name, or the absolute path of a dataset directory. */
export type DatasetSource = string;

export function isDatasetName(source: string): source is DatasetName {
  return DATASET_NAMES.some((name) => name === source);
}

export function isDirectory(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

/**
 * Resolves names, in any letter case, and directories relative to `baseDirectory`, and removes duplicates. A name takes
 * precedence over a directory.
 */
export function resolveDatasetSources(references: string[], baseDirectory = '.'): DatasetSource[] {
  const sourcesByName = new Map<string, DatasetSource>();
  for (const reference of references) {
    const source = isDatasetName(reference.toLowerCase()) ? reference.toLowerCase() : resolve(baseDirectory, reference);
    if (!isDatasetName(source) && (reference === '' || !isDirectory(source))) {
      throw new Error(`The datasets are ${DATASET_NAMES.join(', ')}, or a directory, and "${reference}" is neither.`);
    }
    const firstSource = sourcesByName.getOrInsert(basename(source), source);
    if (firstSource !== source) {
      throw new Error(`The datasets ${firstSource} and ${source} have the same name. Rename a directory.`);
    }
  }
  return [...sourcesByName.values()];
}
