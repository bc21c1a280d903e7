// The entry point that resolves encoders without loading TensorFlow.js.
export { EncoderNotCachedError, resolveEncoder, type EncoderFiles, type ResolveOptions } from './hub/resolve.ts';
