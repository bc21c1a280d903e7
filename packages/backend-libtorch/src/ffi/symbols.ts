import { closeSync, existsSync, openSync, readSync } from 'node:fs';

// The layout of a 64-bit, little-endian ELF file, in 32-bit words.
const HEADER = { words: 16, sections: 10, sectionCount: 15 };
const SECTION = { words: 16, type: 1, start: 6, size: 8, link: 10 };
const SYMBOL = { words: 6, name: 0, value: 2 };
const SYMBOL_TABLE = 2;

/** A string table can take 75 MB. It is searched in chunks that overlap by more than a symbol name's length. */
const CHUNK = { bytes: 2 ** 19, overlap: 256 };

function readWords(file: number, start: number, count: number): Uint32Array {
  const values = new Uint32Array(count);
  readSync(file, values, 0, values.byteLength, start);
  return values;
}

function readSections(file: number): Uint32Array[] {
  const header = readWords(file, 0, HEADER.words);
  return Array.from({ length: header[HEADER.sectionCount] & 0xffff }, (_, index) =>
    readWords(file, header[HEADER.sections] + 4 * SECTION.words * index, SECTION.words),
  );
}

/** Whether a Linux library exists and has not been stripped. */
export function hasSymbolTable(path: string): boolean {
  if (!existsSync(path)) return false;
  const file = openSync(path, 'r');
  try {
    return readSections(file).some((section) => section[SECTION.type] === SYMBOL_TABLE);
  } finally {
    closeSync(file);
  }
}

/** Maps each function of a Linux library that starts with `prefix`, exported or not, to its offset from the base. */
export function readFunctionOffsets(path: string, prefix: string): Map<string, number> {
  const file = openSync(path, 'r');
  try {
    const sections = readSections(file);
    const table = sections.find((section) => section[SECTION.type] === SYMBOL_TABLE);
    if (!table) return new Map();
    const names = readNames(file, sections[table[SECTION.link]], prefix);
    const [first, last] = [Math.min(...names.keys()), Math.max(...names.keys())];
    const symbols = readWords(file, table[SECTION.start], table[SECTION.size] / 4);
    const offsets = new Map<string, number>();
    for (let offset = 0; offset < symbols.length; offset += SYMBOL.words) {
      const nameOffset = symbols[offset + SYMBOL.name];
      const name = nameOffset >= first && nameOffset <= last && names.get(nameOffset);
      if (name) offsets.set(name, symbols[offset + SYMBOL.value]);
    }
    return offsets;
  } finally {
    closeSync(file);
  }
}

/** Returns the names that start with `prefix`, keyed by their offset in the string table `section`. */
function readNames(file: number, section: Uint32Array, prefix: string): Map<number, string> {
  const names = new Map<number, string>();
  const chunk = Buffer.alloc(CHUNK.bytes + CHUNK.overlap);
  for (let start = 0; start < section[SECTION.size]; start += CHUNK.bytes) {
    const text = chunk.subarray(0, readSync(file, chunk, 0, chunk.length, section[SECTION.start] + start));
    for (let offset = 0; (offset = text.indexOf(`\0${prefix}`, offset) + 1) > 0 && offset <= CHUNK.bytes;) {
      names.set(start + offset, text.toString('latin1', offset, text.indexOf(0, offset)));
    }
  }
  return names;
}
