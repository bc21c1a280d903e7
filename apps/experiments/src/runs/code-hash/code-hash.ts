import { hashJson } from '../../common/hash.ts';
import { APP_DIRECTORY } from '../../common/paths.ts';
import type { ModelDefinition } from '../models/model.ts';
import { MODEL_NAMES, MODELS, USER_MODELS, type ModelName } from '../models/registry.ts';
import { ModuleGraph } from './module-graph.ts';

/** Every run loads its inputs, prepares and trains its model, and uses a backend. */
const COMMON_ENTRIES = ['./dist/runs/resources.js', './dist/runs/models/definition.js', '@aspectgraph/backends'];
const TRAINING_DIRECTORY = './dist/runs/training';

const hashesByModel = new WeakMap<ModelDefinition, string>();
let graph: ModuleGraph | undefined;

/** Returns the digest of each built module that a run of `model` can execute, by module ID. */
export function collectModelDigests(model: ModelName): Record<string, string> {
  graph ??= new ModuleGraph(APP_DIRECTORY);
  const specModule = `@aspectgraph/models/specs/${model}`;
  // If the spec's file is not named after the model, the whole registry covers it.
  const modelEntry = graph.canResolve(specModule) ? specModule : '@aspectgraph/models';
  // Training imports these lazily, and never for this model.
  const unusedModules = [
    ...MODEL_NAMES.filter((name) => name !== model),
    ...('trees' in MODELS[model].settings.shape ? [] : ['parse']),
  ].map((name) => `${TRAINING_DIRECTORY}/${name}.js`);
  const userModel = USER_MODELS.get(model);
  if (!userModel) return graph.collectDigests([...COMMON_ENTRIES, modelEntry], unusedModules);
  const entries = userModel.providedSpecifiers.filter((specifier) => graph?.canResolve(specifier));
  return { ...graph.collectDigests([...COMMON_ENTRIES, ...entries], unusedModules), source: userModel.sourceDigest };
}

/** Returns the `code` field of a run's spec. It does not depend on where or how the code is installed. */
export function getCodeHash(model: ModelName): string {
  return hashesByModel.getOrInsertComputed(MODELS[model], () => hashJson(collectModelDigests(model)));
}
