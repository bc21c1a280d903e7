import { readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { sort } from 'd3-array';
import { z } from 'zod';
import { CONFIG_DIRECTORY } from '../common/paths.ts';
import { readYaml } from '../common/read-yaml.ts';
import * as kinds from './kinds/index.ts';
import type { ArtifactInputs, ArtifactKind, Requirements } from './shared/kind.ts';

type KindName = keyof typeof kinds;
type KindSchema<Name extends KindName = KindName> = (typeof kinds)[Name]['schema'];
export type RequiredInput<Name extends KindName> = (typeof kinds)[Name]['requires']['input'];

// Fails to compile unless each kind has the name in its schema, and its `build` accepts the input that it requires.
const KINDS: { [Name in KindName]: ArtifactKind<z.infer<KindSchema<Name>> & { kind: Name }, RequiredInput<Name>> } =
  kinds;

export const configSchema = z.discriminatedUnion(
  'kind',
  Object.values(kinds).map(({ schema }) => schema) as [KindSchema, ...KindSchema[]],
);

/** A table or figure of a paper. Its `id` is `<paper>/<name>`, from the file's path. */
export type ExperimentConfig = z.infer<KindSchema> & { id: string };

/** A config whose kind requires `Input`. */
export type ConfigRequiring<Input extends keyof ArtifactInputs> = Extract<
  ExperimentConfig,
  { kind: { [Name in KindName]: RequiredInput<Name> extends Input ? Name : never }[KindName] }
>;

export type TrainedConfig = ConfigRequiring<'runs'>;

/** Reads every `<paper>/<name>.yaml` in `directory`, sorted by paper, with tables before figures. */
export function loadExperimentConfigs(directory = CONFIG_DIRECTORY): ExperimentConfig[] {
  const configs = readdirSync(directory, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.yaml') && file.includes(sep) && !file.startsWith(`sweeps${sep}`))
    .map((file) => ({
      ...readYaml(join(directory, file), configSchema),
      id: file.slice(0, -'.yaml'.length).replaceAll(sep, '/'),
    }));
  return sort(
    configs,
    ({ id }) => id.split('/')[0],
    ({ id }) => id.includes('/figure'),
    // Table 10 follows Table 9.
    ({ id }) => id.replace(/\d+/g, (digits) => digits.padStart(3, '0')),
  );
}

export function getRequirements({ kind }: ExperimentConfig): Requirements {
  return KINDS[kind].requires;
}

export function needsInput<Input extends keyof ArtifactInputs>(
  config: ExperimentConfig,
  input: Input,
): config is ConfigRequiring<Input> {
  return getRequirements(config).input === input;
}

export function isTrained(config: ExperimentConfig): config is TrainedConfig {
  return needsInput(config, 'runs');
}

/** Returns the base name of a config's output files, such as `hgnn-table3`. */
export function getFileStem({ id }: ExperimentConfig): string {
  return id.replaceAll('/', '-');
}
