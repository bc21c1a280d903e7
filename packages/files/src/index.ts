export { writeFileAtomically, type FileContent } from './write-atomically.ts';
export { removeOnExit } from './remove-on-exit.ts';
export { createDirectoryAtomically } from './create-directory.ts';
export { getCachePath } from './cache-directory.ts';
