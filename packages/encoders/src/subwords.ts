// The entry point for subword markers. It loads neither TensorFlow.js nor a tokenizer.
export { detectSubwordScheme, type SubwordScheme } from './tokenizers/subword-scheme.ts';
