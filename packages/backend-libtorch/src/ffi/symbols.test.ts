import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readFunctionOffsets } from './symbols.ts';

const directory = mkdtempSync(join(tmpdir(), 'symbols-'));
afterAll(() => rmSync(directory, { recursive: true }));

/** Writes an ELF file with a symbol table of section type `type` and its string table. Symbol i has value 1000 + i. */
function writeLibrary(names, type = 2) {
  const text = Buffer.from(`\0${names.join('\0')}\0`);
  const [header, table] = [Buffer.alloc(3 * 64), Buffer.alloc(24 * names.length)];
  let nameOffset = 1;
  names.forEach((name, index) => {
    table.writeUInt32LE(nameOffset, 24 * index);
    table.writeUInt32LE(1000 + index, 24 * index + 8);
    nameOffset += name.length + 1;
  });
  const fields = [
    [40, 64],
    [60, 2],
    [68, type],
    [88, header.length],
    [96, table.length],
    [104, 1],
  ];
  for (const [offset, value] of [...fields, [152, header.length + table.length], [160, text.length]])
    header.writeUInt32LE(value, offset);
  const path = join(directory, 'library.so');
  writeFileSync(path, Buffer.concat([header, table, text]));
  return path;
}

test('finds the names with the prefix, at any offset relative to a chunk boundary', () => {
  for (let paddingLength = 2 ** 19 - 14; paddingLength < 2 ** 19 + 2; paddingLength++) {
    const path = writeLibrary(['x'.repeat(paddingLength), 'dnnl_one', 'not_dnnl_two', 'dnnl_three']);
    expect(Object.fromEntries(readFunctionOffsets(path, 'dnnl_'))).toEqual({ dnnl_one: 1001, dnnl_three: 1003 });
  }
});

test('finds nothing in a library that was stripped', () => {
  expect(readFunctionOffsets(writeLibrary(['dnnl_one'], 11), 'dnnl_').size).toBe(0);
});
