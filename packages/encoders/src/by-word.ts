export { rememberByWord } from './core/word-cache.ts';
