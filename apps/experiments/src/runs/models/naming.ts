import { basename } from 'node:path';
import { DEFAULT_VECTORS_NAME, GLOVE_300D } from '@aspectgraph/encoders/vector-files';
import { resolveTreeSource } from '../training/trees.ts';
import type { RunSpec } from '../record.ts';
import type { SettingValues } from '../../common/setting-values.ts';
import { joinDistinct } from '../../common/format.ts';
import type { Sources } from './model.ts';
import { parseModelName, MODELS } from './registry.ts';

/** The settings that older records of format 1 lack. Those runs used the defaults. */
const ADDED_SETTINGS = ['clusterer', 'omit', 'trainShare', 'algorithm'];

/** A planned or recorded run. */
export type NamedRun = Sources & { spec: Pick<RunSpec, 'model' | 'settings'> };

/** The display name of the run's model, such as `HGNN (GloVe 100-d)`. */
export function getModelTitle(run: NamedRun): string {
  return MODELS[parseModelName(run.spec.model)].getTitle(run);
}

/** Replaces `{model}` in `label` with the titles of the `runs`' models. */
export function formatRowLabel(label: string, runs: NamedRun[]): string {
  return label.replaceAll('{model}', () => joinDistinct(runs.map(getModelTitle), ' or '));
}

/** The spec's settings, with the names of the encoder, the word vectors and the trees file. */
export function getDisplaySettings({ spec, encoder, vectors, treesFile }: NamedRun): SettingValues {
  return { encoder, ...(vectors && { vectors }), ...getRunSettings(spec), ...(treesFile && { trees: treesFile }) };
}

/** The spec's settings, with defaults for those that were added after its record was written. */
export function getRunSettings({ model, settings }: NamedRun['spec']): SettingValues {
  const { shape } = MODELS[parseModelName(model)].settings;
  // Only runs with hierarchical clustering have a `linkage` and an `algorithm`.
  const missingNames = ADDED_SETTINGS.filter(
    (name) => name in shape && !(name in settings) && (name !== 'algorithm' || 'linkage' in settings),
  );
  return { ...settings, ...Object.fromEntries(missingNames.map((name) => [name, shape[name].parse(undefined)])) };
}

/** Converts the `vectors` and `trees` of `settings` to the values that `getDisplaySettings` gives for such a run. */
export function toDisplaySettings(
  { vectors = DEFAULT_VECTORS_NAME, trees, ...otherSettings }: SettingValues,
  { corpusHasTrees = false, vectors: usedVectors }: Sources,
): SettingValues {
  // A run that fell back to the default vectors is still a run of these settings.
  const gloveName = usedVectors === DEFAULT_VECTORS_NAME ? DEFAULT_VECTORS_NAME : GLOVE_300D.name;
  return {
    ...otherSettings,
    vectors: vectors === GLOVE_300D.source ? gloveName : basename(String(vectors)),
    ...(trees !== undefined && { trees: basename(resolveTreeSource(String(trees), corpusHasTrees)) }),
  };
}
