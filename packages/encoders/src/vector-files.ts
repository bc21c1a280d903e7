// The entry point that resolves word vectors without loading TensorFlow.js.
export { GLOVE_300D } from './word-vectors/glove-300d.ts';
export { DEFAULT_VECTORS_NAME, identifyWordVectors, resolveWordVectors } from './word-vectors/resolve.ts';
export type { WordVectorFiles, WordVectorOptions } from './word-vectors/resolve.ts';
