import type { HgnnSettings } from '@aspectgraph/hybrid-graph/settings';
import type { HyperAbsaSettings } from '@aspectgraph/hypergraph-nn/settings';
import type { ModelName } from '@aspectgraph/models';
import type { TrainingConfig } from '@aspectgraph/training/recipe';
import { z } from 'zod';
import { MAX_CONFIGURATIONS, MAX_SEED } from '../common/limits.ts';
import { scalar, settingValues, type SettingValues } from '../common/setting-values.ts';
import { datasetSourceSchema, modelNameSchema } from '../config/schemas.ts';
import { checkSettings } from '../config/settings.ts';
import type { DEFAULT_MODEL } from '../runs/models/registry.ts';
import type { Scores } from '../runs/record.ts';

type Bounds = readonly [low: number, high: number];

/** Numbers from `low` to `high`, both included. */
export type Range = { uniform: Bounds } | { logUniform: Bounds } | { integer: Bounds };

interface Search<Settings> {
  title?: string;
  preset?: string;
  /** Names, or dataset directories. */
  datasets?: readonly string[];
  /** Each configuration runs with seeds 1 to this. Default: the preset's. */
  seeds?: number;
  /** The validation score that ranks the configurations. Default: `macroF1`. */
  metric?: keyof Scores;
  /** The settings common to all configurations. */
  settings?: Partial<Settings>;
  /** Every combination of these values is a configuration. Give either this or `random`. */
  grid?: { [Name in keyof Settings]?: readonly Settings[Name][] };
  random?: {
    trials: number;
    /** The seed of the sampling. Default: 1. */
    seed?: number;
    space: { [Name in keyof Settings]?: readonly Settings[Name][] | (number extends Settings[Name] ? Range : never) };
  };
}

/** The path of a module that exports a `ModelSpec`. */
type ModelFile = `${string}.${'' | 'm' | 'c'}${'ts' | 'js'}`;

type CommonSettings = TrainingConfig & { encoder: string };

/** A grid or a random search. The compiler checks the settings of the papers' models, and `runSweep` those of all. */
export type Sweep =
  | ({ model?: typeof DEFAULT_MODEL } & Search<HyperAbsaSettings & CommonSettings>)
  | ({ model: 'hgnn' } & Search<HgnnSettings & CommonSettings & { vectors: string; trees: string }>)
  | ({ model: Exclude<ModelName, typeof DEFAULT_MODEL | 'hgnn'> | ModelFile } & Search<SettingValues>);

const choices = z
  .array(scalar)
  .min(1)
  .max(MAX_CONFIGURATIONS)
  .refine((values) => new Set(values).size === values.length, 'a value is listed twice');

const createBoundsSchema = (end: z.ZodNumber): z.ZodType<Bounds> =>
  z.tuple([end, end]).refine(([low, high]) => low < high, 'the first bound must be less than the second');

const dimension = z.union(
  [
    choices,
    z.strictObject({ uniform: createBoundsSchema(z.number()) }),
    z.strictObject({ logUniform: createBoundsSchema(z.number().positive()) }),
    z.strictObject({ integer: createBoundsSchema(z.int()) }),
  ],
  'expected a list of values, or one of uniform, logUniform and integer with [low, high]',
);

/** The values that one setting may take. */
export type Dimension = z.output<typeof dimension>;

const fields = z.strictObject({
  title: z.string().min(1).optional(),
  model: modelNameSchema,
  preset: z.string().optional(),
  datasets: z.array(datasetSourceSchema).min(1).optional(),
  seeds: z.int().min(1).max(MAX_SEED).optional(),
  metric: z.enum(['macroF1', 'accuracy']).default('macroF1'),
  settings: settingValues.default({}),
  grid: z.record(z.string(), choices).optional(),
  random: z
    .strictObject({
      trials: z.int().min(1).max(MAX_CONFIGURATIONS),
      seed: z.int().default(1),
      space: z.record(z.string(), dimension),
    })
    .optional(),
});

/** A validated sweep, with defaults applied. */
export type CheckedSweep = z.output<typeof fields>;

export const sweepSchema = fields.superRefine((sweep, context) => {
  const { model, settings, grid, random } = sweep;
  const addIssue = (path: string[], message: string): void => context.addIssue({ code: 'custom', path, message });
  if (!grid === !random) return addIssue([], 'a sweep has either a grid or a random search');
  const spacePath = grid ? ['grid'] : ['random', 'space'];
  const space = Object.entries(getSearchSpace(sweep));
  if (space.length === 0) addIssue(spacePath, 'expected at least one setting');
  checkSettings(model, settings, context, ['settings']);
  for (const [name, values] of space) {
    if (Object.hasOwn(settings, name)) addIssue([...spacePath, name], 'it is fixed under settings too');
    const issueCount = context.issues.length;
    for (const value of Array.isArray(values) ? values : getProbeValues(values)) {
      if (context.issues.length === issueCount) checkSettings(model, { [name]: value }, context, spacePath);
    }
  }
  const configurationCount = Object.values(grid ?? {}).reduce((count, values) => count * values.length, 1);
  if (configurationCount > MAX_CONFIGURATIONS) {
    addIssue(
      spacePath,
      `it has ${configurationCount} configurations, and the limit is ${MAX_CONFIGURATIONS}. Try a random search`,
    );
  }
});

/** Returns the settings that a sweep varies. */
export function getSearchSpace({ grid, random }: Pick<CheckedSweep, 'grid' | 'random'>): Record<string, Dimension> {
  return grid ?? random?.space ?? {};
}

export function getBounds(range: Range): Bounds {
  return Object.values(range)[0];
}

/** Returns values whose validity implies that of the whole range. The fractional one detects an integer setting. */
function getProbeValues(range: Range): number[] {
  const [low, high] = getBounds(range);
  return 'integer' in range ? [low, high] : [low, high, low + (high - low) / Math.PI];
}
