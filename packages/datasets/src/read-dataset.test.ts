import { truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { createTempFile, createTempDirectory } from '../test/helpers.ts';
import { readDataset } from './read-dataset.ts';

const XML = `<?xml version="1.0" encoding="UTF-8"?>
<sentences><sentence><text>Good café</text>
<aspectTerms><aspectTerm term="café" polarity="positive" from="5" to="9"/></aspectTerms></sentence></sentences>`;
const PARSED = `
[{ "token": ["Good", "café"],
   "aspects": [{ "term": ["café"], "from": 1, "to": 2, "polarity": "positive" }] }]`;

describe.each([
  ['XML', XML],
  ['parsed JSON', PARSED],
])('%s', (_, content) => {
  test.each([
    ['as it is', content],
    ['with a byte order mark and CRLF', `\ufeff${content.replaceAll('\n', '\r\n')}`],
  ])('is read %s', async (_, saved) => {
    expect(await readDataset(await createTempFile(saved))).toEqual([
      { text: 'Good café', aspects: [{ term: 'café', start: 5, end: 9, polarity: 'positive' }] },
    ]);
  });

  test('reports what it skips', async () => {
    const terms = [];
    await readDataset(await createTempFile(content.replace('positive', 'conflict')), {
      onSkip: ({ term }) => terms.push(term),
    });
    expect(terms).toEqual(['café']);
  });

  test('gives an error that names the file, the record and the cause', async () => {
    const path = await createTempFile(content.replace('positive', 'great'));
    await expect(readDataset(path)).rejects.toThrow(`${path}: sentence 1: aspect 1: the polarity is "great"`);
  });
});

test.each([
  ['the file is empty', ' \n'],
  ['no text column among "Just prose"', 'Just prose\n'],
  ['unsupported content (application/pdf)', Buffer.from('%PDF-1.4\n\xe2\xe3\xcf', 'latin1')],
])('says: %s', async (cause, content) => {
  const path = await createTempFile(content);
  await expect(readDataset(path)).rejects.toThrow(`${path}: ${cause}`);
});

test('names a path that is missing or a directory', async () => {
  const directory = await createTempDirectory();
  await expect(readDataset(join(directory, 'none'))).rejects.toThrow(`${join(directory, 'none')}: ENOENT`);
  await expect(readDataset(directory)).rejects.toThrow(`${directory}: EISDIR`);
});

test('rejects a file past the size limit', async () => {
  const path = await createTempFile('[');
  await truncate(path, 100_000_001);
  await expect(readDataset(path)).rejects.toThrow('larger than the limit of 100 MB');
});
