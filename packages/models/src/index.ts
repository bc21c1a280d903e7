export { defineModel, type PredictiveModelSpec, type UnlabeledSentence } from './core/define-model.ts';
export { createPairInputs, toWordSentence } from './core/inputs.ts';
export { NO_ENCODER } from './core/model-spec.ts';
export type { DisposableModel, ModelOptions, ModelSpec, ResourceName, Resources } from './core/model-spec.ts';
export { getResource } from './core/resources.ts';
export { getModelSpec, MODEL_SPECS, type ModelName } from './registry.ts';
