export { readEncoderConfig, type EncoderConfig } from './core/config.ts';
export { loadEncoder, type Encoder } from './encoder.ts';
export { EncoderNotCachedError, resolveEncoder, type EncoderFiles, type ResolveOptions } from './hub/resolve.ts';
export { loadTokenizer, type Encoding, type Tokenizer, type WordEncoding } from './tokenizers/tokenizer.ts';
export { resolveWordVectors, type WordVectorFiles, type WordVectorOptions } from './word-vectors/resolve.ts';
export { wordStates } from './word-states.ts';
export { loadWordVectors, type WordVectors } from './word-vectors/load.ts';
export { CALIBRATION_PAIRS } from './tokenizers/calibration.ts';
