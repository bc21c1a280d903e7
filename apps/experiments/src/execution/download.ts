import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { GLOVE_300D } from '@aspectgraph/encoders/vector-files';
import { getCachePath } from '@aspectgraph/files';
import type { DatasetSource } from '../common/dataset-source.ts';
import type { SettingValues } from '../common/setting-values.ts';
import { loadPresets } from '../config/presets.ts';
import { NO_ENCODER } from '../runs/models/model.ts';
import type { ResourceOptions, Resources } from '../runs/resources.ts';
import { createPlan, type Grid, type Plan } from './planning/plan.ts';

interface DownloadOptions extends ResourceOptions {
  preset?: string;
  dataset?: DatasetSource[];
  store: string;
}

/** The inputs of a run do not depend on its backend, and a plan for a given target installs none. */
const ANY_TARGET = { backend: 'libtorch', device: 'cpu', precision: 'float32' } as const;

/** Fetches the inputs of the grids' runs into the caches, and prints their paths to standard output. */
export async function downloadInputs(
  grids: Grid[],
  options: DownloadOptions,
  { overrides, resources }: { overrides: SettingValues; resources: Resources },
): Promise<Plan> {
  const { dataset: datasets, store, dataDir = process.env.ASPECTGRAPH_DATA, log } = options;
  // With an explicit preset, a failed download is an error and does not fall back to `demo`.
  const preset =
    options.preset ?? ((options.device ?? (await resources.getDefaultBackend()).device) === 'cpu' ? 'cpu' : 'paper');
  const plan = await createPlan(
    grids,
    { preset, datasets, seeds: [1], overrides, store, workers: ANY_TARGET },
    { presets: loadPresets(), resources, log },
  );

  const paths = new Set<string>();
  if (plan.grids.some((grid) => grid.datasets.some(({ name, directory }) => name !== 'sample' && !directory))) {
    paths.add(dataDir ? resolve(dataDir) : getCachePath('data'));
  }
  for (const { resolvedSettings: resolvedSettings, sources } of plan.runs) {
    if (sources.encoder !== NO_ENCODER)
      paths.add(await getEncoderDirectory(String(resolvedSettings.encoder), resources));
    if (sources.vectors) paths.add((await resources.getWordVectors(resolvedSettings.vectors?.toString())).folder);
    // The cache key of a GloVe text file is its checksum, so the host needs the file too.
    if (sources.vectors && resolvedSettings.vectors && resolvedSettings.vectors !== GLOVE_300D.source)
      paths.add(resolve(String(resolvedSettings.vectors)));
    if (sources.treesFile) paths.add(resolve(String(resolvedSettings.trees)));
  }
  if (paths.size === 0) {
    log(`With --preset ${preset}, there is nothing to download.`);
  } else {
    log(
      `To run --preset ${preset} with no network, copy these paths to the same locations in the host's home directory:`,
    );
    console.log([...paths].join('\n'));
  }
  return plan;
}

/** Returns a local encoder's directory, or the hub cache's directory that has the model's snapshots, blobs and refs. */
async function getEncoderDirectory(source: string, resources: Resources): Promise<string> {
  const { folder: directory } = await resources.getEncoder(source);
  return existsSync(source) ? directory : resolve(directory, '../..');
}
