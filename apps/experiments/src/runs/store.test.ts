import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeRecord, createTempDirectory } from '../../test/support.ts';
import { findRecord, prepareDirectory, readRecords, getRecordPath, saveFailure, saveRecord } from './store.ts';

const record = makeRecord();
const failOnLog = (line) => {
  throw new Error(line);
};

test('a saved record is found by its spec alone', async () => {
  const store = createTempDirectory();
  await saveRecord(store, record);
  expect(await findRecord(store, record.spec, failOnLog)).toEqual(record);
  expect(await findRecord(store, { ...record.spec, code: 'newer' }, failOnLog)).toBeUndefined();
});

test.each([
  ['that is truncated', JSON.stringify(record).slice(0, 100)],
  ['empty', ''],
  ['without scores', JSON.stringify({ ...record, test: undefined })],
  ['with edited settings', JSON.stringify({ ...record, spec: { ...record.spec, seed: 2 } })],
  ['of another run', JSON.stringify(makeRecord({ row: 'fallback' }))],
])('a record %s is reported, and is kept when replaced', async (_, text) => {
  const store = createTempDirectory();
  const path = getRecordPath(store, record.spec);
  writeFileSync(path, text);
  const lines = [];
  expect(await findRecord(store, record.spec, (line) => lines.push(line))).toBeUndefined();
  expect(lines).toEqual([expect.stringContaining(`${path} is corrupt`)]);

  await saveRecord(store, record);
  expect(await findRecord(store, record.spec, failOnLog)).toEqual(record);
  expect(readdirSync(store).map((name) => readFileSync(join(store, name), 'utf8'))).toContain(text);
});

test('a record of a newer format is rejected, with its path', async () => {
  const store = createTempDirectory();
  const path = getRecordPath(store, record.spec);
  writeFileSync(path, '{"format":3}');
  await expect(findRecord(store, record.spec, failOnLog)).rejects.toThrow(`${path} has record format 3`);
});

test('a path that is a file is rejected, with the option to change', async () => {
  const path = join(createTempDirectory(), 'file');
  writeFileSync(path, '');
  await expect(prepareDirectory(path, '--out')).rejects.toThrow(/Cannot write to .*file.*--out/);
});

test('a failure is not a record, and a later success removes it', async () => {
  const store = createTempDirectory();
  await saveFailure(store, record.spec, 'It diverged.');
  expect(readdirSync(store)).toEqual([expect.stringMatching(/\.failed$/)]);
  expect([await findRecord(store, record.spec, failOnLog), await readRecords(store)]).toEqual([undefined, []]);
  await saveRecord(store, record);
  expect(readdirSync(store)).toEqual([expect.stringMatching(/\.json$/)]);
});
