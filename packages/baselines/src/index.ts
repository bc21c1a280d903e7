export { Asgcn } from './asgcn.ts';
export type { Baseline, BaselineOptions, Sources } from './baseline.ts';
export { EncoderAlone } from './encoder-alone.ts';
export { Ian } from './ian.ts';
export { Ram } from './ram.ts';
export { Rgat } from './rgat.ts';
export { Sdgcn } from './sdgcn.ts';
export { Span } from './span.ts';
export type { AspectSentence, SentenceInput, WordModel } from './word-model.ts';
