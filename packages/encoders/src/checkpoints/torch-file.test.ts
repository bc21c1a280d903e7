import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { useBackend } from '@aspectgraph/backends';
import { openTorchFile } from './torch-file.ts';

const getFixturePath = (name) => join(import.meta.dirname, '../../fixtures/torch-save', name);
const tempDirectory = mkdtempSync(join(tmpdir(), 'aspectgraph-torch-'));
beforeAll(() => useBackend({ backend: 'wasm', purpose: 'prediction' }));
afterAll(() => rmSync(tempDirectory, { recursive: true }));

function openBytes(bytes) {
  const path = join(tempDirectory, 'pytorch_model.bin');
  writeFileSync(path, bytes);
  return openTorchFile(path);
}

test.each(['zip.bin', 'protocol-4.bin', 'legacy.bin'])('reads each view and floating-point type of %s', (name) => {
  const file = openTorchFile(getFixturePath(name));
  const floatNames = [...file.shapes.keys()].filter((tensorName) => tensorName !== 'ids');
  // prettier-ignore
  expect(Object.fromEntries(floatNames.map((tensorName) => [tensorName, file.read(tensorName).arraySync()]))).toEqual({
    matrix: [[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]],
    transposed: [[0, 4, 8], [1, 5, 9], [2, 6, 10], [3, 7, 11]],
    slice: [[5, 6], [9, 10]],
    row: [8, 9, 10, 11],
    scalar: -2.5,
    parameter: [1.5],
    half: [0.5, -3],
    bfloat: [0.5, -3, 256],
  });
  expect(() => file.read('ids')).toThrow(`${name}: ids has a LongStorage`);
  expect(() => file.read('other')).toThrow('no tensor named other');
  file.close();
});

test.each([
  ['object.bin', 'its pickle refers to "fractions.Fraction", and only tensors are accepted'],
  ['number.bin', 'its entry epoch is not a valid tensor'],
])('rejects %s, which has a value that is not a tensor', (name, message) => {
  expect(() => openTorchFile(getFixturePath(name))).toThrow(`${name}: ${message}`);
});

test.each([
  ['', 'not written by torch.save'],
  ['version https://git-lfs.github.com/spec/v1', 'not written by torch.save'],
  ['\x80\x02K\x01.', 'not written by torch.save'],
  ['\x80\x02cbuiltins\nlen\n]\x85R.', '"builtins.len"'],
  ['\x80\x02ctorch\nconstructor\n.', '"torch.constructor"'],
  ['\x80\x02ctorch\nFloatStorage\n)R.', 'malformed call'],
  ['\x80\x02)\x81.', 'unsupported opcode 0x81'],
  ['\x80\x02X\xff\xff\xff\xff', 'truncated'],
  ['\x80\x02.', 'empty stack'],
])('rejects the bytes %j', (text, message) => {
  expect(() => openBytes(Buffer.from(text, 'latin1'))).toThrow(message);
});

test.each(['zip.bin', 'legacy.bin'])('rejects a truncated %s', (name) => {
  const bytes = readFileSync(getFixturePath(name));
  for (const length of [10, 300, bytes.length - 1]) {
    expect(() => openBytes(bytes.subarray(0, length))).toThrow(/^Cannot read .*pytorch_model\.bin/);
  }
});

test('rejects a view that exceeds its storage', () => {
  const text = readFileSync(getFixturePath('legacy.bin'), 'latin1');
  const enlarged = text.replace('K\x03K\x04\x86', 'K\x04K\x04\x86');
  expect(() => openBytes(Buffer.from(enlarged, 'latin1'))).toThrow('its entry matrix is not a valid tensor');
});
