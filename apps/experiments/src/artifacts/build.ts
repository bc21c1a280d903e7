import * as kinds from './kinds/index.ts';
import { isTrained, type ExperimentConfig, type RequiredInput } from './load.ts';
import type { Output } from './output/output.ts';
import type { ArtifactInputs } from './shared/kind.ts';
import { describeModelSettings } from './shared/notes.ts';
import type { Results } from './shared/results.ts';

/** Builds the table or figure of `config` from the input that its kind requires, and appends its `remarks` to the notes. */
export function buildArtifact<Config extends ExperimentConfig>(
  config: Config,
  input: ArtifactInputs[RequiredInput<Config['kind']>],
): Output {
  // TypeScript cannot correlate `config.kind` with the parameters of that kind's `build`.
  const build = kinds[config.kind].build as (config: Config, input: unknown) => Output;
  const output = build(config, input);
  const settingNotes = isTrained(config) ? describeModelSettings(input as Results) : undefined;
  return { settingNotes, ...output, notes: [...output.notes, ...config.remarks] };
}
