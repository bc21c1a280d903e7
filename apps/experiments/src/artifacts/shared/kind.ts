import type { Dataset, Tree } from '@aspectgraph/datasets';
import type { ZodType } from 'zod';
import type { SettingValues } from '../../common/setting-values.ts';
import type { NamedRun } from '../../runs/models/naming.ts';
import type { RunRecord } from '../../runs/record.ts';
import type { Timing } from '../../runs/timing.ts';
import type { Output } from '../output/output.ts';
import type { Results } from './results.ts';

/** The settings that a config's `variants` resolve to. Nothing is trained for them. */
export interface ResolvedVariants {
  preset: string;
  overrides: SettingValues;
  /** By variant, then dataset. */
  variants: (NamedRun & { dataset: string })[][];
}

/** The inputs that a command can provide to a kind. */
export interface ArtifactInputs {
  /** The runs of the config's `rows` on its `datasets`. */
  runs: Results;
  /** The measured times of its `methods`. */
  timing: Timing;
  /** Its `datasets`, loaded. */
  datasets: Dataset[];
  variants: ResolvedVariants;
  /** The dependency tree of its `text`. */
  tree: Tree;
}

export interface Requirements<Input extends keyof ArtifactInputs = keyof ArtifactInputs> {
  input: Input;
  /** An optional record field that the kind displays. Reports omit the records that lack it. */
  recordField?: keyof RunRecord;
  /** Whether the kind needs only each epoch's test scores, and so supports `--select test`. */
  selectableOnTest?: boolean;
}

/** The exports of a file in `kinds/`. */
export interface ArtifactKind<Config, Input extends keyof ArtifactInputs> {
  /** Parses a YAML file of this kind. */
  schema: ZodType<Config>;
  requires: Requirements<Input>;
  build: (config: Config, input: ArtifactInputs[Input]) => Output;
}
