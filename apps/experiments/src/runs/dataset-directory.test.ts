import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createTempDirectory } from '../../test/support.ts';
import { loadDatasetDirectory } from './dataset-directory.ts';

const createCsv = (...labels) =>
  ['text,aspect,polarity', ...labels.map((label, index) => `The soup number ${index},soup,${label}`)].join('\n');

function loadFiles(files) {
  const directory = createTempDirectory();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(directory, name), content);
  return loadDatasetDirectory(directory);
}

const FILES = { 'train.csv': createCsv('joy', 'anger'), 'test.csv': createCsv('joy') };

test('the splits may differ in format, and the checksum depends on their content but not on their path', async () => {
  const dev = '{"text": "Good soup", "aspect": "soup", "polarity": "JOY"}\n';
  const dataset = await loadFiles({ ...FILES, 'dev.jsonl': dev });
  expect(dataset).toMatchObject({ official: false, labels: ['anger', 'joy'] });
  expect(dataset.validation[0].aspects[0].polarity).toBe('joy');
  expect((await loadFiles(FILES)).checksum).toBe((await loadFiles(FILES)).checksum);
  expect((await loadFiles(FILES)).checksum).not.toBe(dataset.checksum);
});

test('labels.txt declares a class that the training split lacks', async () => {
  const files = { ...FILES, 'test.csv': createCsv('fear') };
  await expect(loadFiles(files)).rejects.toThrow(/test\.csv.*"fear"[^]*labels\.txt/);
  expect((await loadFiles({ ...files, 'labels.txt': 'joy\r\nanger\r\nfear\r\n' })).labels).toEqual([
    'joy',
    'anger',
    'fear',
  ]);
});

test.each([
  [{ 'train.csv': FILES['train.csv'] }, 'has no test.* file'],
  [{ ...FILES, 'train.tsv': '' }, 'several files for the train split: train.csv, train.tsv'],
  [{ ...FILES, 'train.csv': createCsv('joy') }, 'at least 2 are required'],
])('an invalid directory is rejected: %#', (files, message) => expect(loadFiles(files)).rejects.toThrow(message));
