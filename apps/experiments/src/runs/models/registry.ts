import { MODEL_SPECS, type ModelSpec } from '@aspectgraph/models';
import { createModelDefinition } from './definition.ts';
import type { ModelDefinition } from './model.ts';

/** The name of a built-in model, or of one that `registerUserModel` has added. */
export type ModelName = string;

/** The built-in models. */
export const MODEL_NAMES: readonly ModelName[] = MODEL_SPECS.map(({ name }) => name);

/** The model of a command or an experiment config that names none. */
export const DEFAULT_MODEL = 'hyperabsa';

export const MODELS: Record<ModelName, ModelDefinition> = Object.fromEntries(
  MODEL_SPECS.map((spec) => [spec.name, createModelDefinition(spec)]),
);

/** A model that was loaded from a user's module. */
export interface UserModel {
  spec: ModelSpec;
  /** The module's real path. */
  file: string;
  /** A hash of the module, of the local files that it imports, and of the versions of its own dependencies. */
  sourceDigest: string;
  /** The specifiers of the modules that this app provides to it. */
  providedSpecifiers: string[];
}

export const USER_MODELS = new Map<ModelName, UserModel>();

/** Adds a model, or replaces the one that the same file defined earlier. */
export function registerUserModel(userModel: UserModel): void {
  const { spec, file } = userModel;
  const existingFile = USER_MODELS.get(spec.name)?.file;
  if (spec.name in MODELS && existingFile !== file) {
    throw new Error(`the name "${spec.name}" belongs to ${existingFile ?? 'a built-in model'}. Choose another name.`);
  }
  MODELS[spec.name] = createModelDefinition(spec);
  USER_MODELS.set(spec.name, userModel);
}

/** Throws unless `name` is registered. A record may name a model that this version lacks. */
export function parseModelName(name: string): ModelName {
  if (Object.hasOwn(MODELS, name)) return name;
  throw new Error(`There is no model "${name}". The models are ${Object.keys(MODELS).join(', ')}.`);
}
