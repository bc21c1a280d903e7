export { attachmentScores, type AttachmentScores } from './attachment.ts';
export { bestTree } from './best-tree.ts';
export { readConllu, writeConllu, type ParsedText } from './conllu.ts';
export { parserRevision } from './files.ts';
export { parse } from './parse.ts';
export type { Analysis, Parser } from './parser.ts';
export { loadParser } from './checkpoint.ts';
export { trainParser, type TrainParserOptions } from './train.ts';
