import { read, summarizeDataset } from '../test/read.ts';
import { labelsOf } from './labels/labels.ts';

const CONTENT = `text,aspect,label
Loud fan,fan,negative
#NAME?,hinge,negative
Sharp screen,screen,positive
#NAME?,charger,neutral
Some cake,cake,N/A
Some pie,pie,?`;

const PROBLEMS = [
  'row 3, row 5: the text is the spreadsheet error #NAME?',
  'row 6: the polarity is missing ("N/A")',
  'row 7: the polarity is missing ("?")',
];

test('one error names every invalid record', async () => {
  await expect(read(CONTENT)).rejects.toThrow(`file: ${PROBLEMS.join('\n')}\nTo continue without the invalid records`);
});

test('skipInvalid logs them, and keeps an aspect with a missing label as unlabelled', async () => {
  const messages = [];
  expect(await summarizeDataset(CONTENT, { skipInvalid: true, log: (message) => messages.push(message) })).toEqual([
    'Loud [fan|negative]',
    'Sharp [screen|positive]',
    'Some [cake]',
    'Some [pie]',
  ]);
  expect(messages.slice(1)).toEqual(PROBLEMS.map((problem) => `file: skipped ${problem}`));
});

test('skipInvalid also omits a label outside the stated set', async () => {
  const content = 'text,aspect,label\ntea,tea,good\njam,jam,mixed';
  expect(await summarizeDataset(content, { labels: ['good', 'bad'], skipInvalid: true })).toEqual([
    '[tea|good]',
    '[jam]',
  ]);
});

test('the error of a large file is bounded', async () => {
  const content = `text,aspect,label\n${'#N/A,tea,pos\n'.repeat(5000)}`;
  await expect(read(content)).rejects.toThrow(/row 21 and 4980 more: the text is the spreadsheet error #N\/A$/);
});

const createTable = (labels) => ['text,aspect,label', ...labels.map((label, i) => `tea ${i},tea,${label}`)].join('\n');

test.each(['NA', 'nan', 'NULL', '#N/A', '??', '-', 'None'])(
  '%s is a missing label, however frequent',
  async (label) => {
    await expect(read(createTable(['pos', 'neg', label, label]))).rejects.toThrow(
      'row 4, row 5: the polarity is missing',
    );
  },
);

test('a marker is a class if it is stated, or if it belongs to another label set', async () => {
  expect(labelsOf(await read(createTable(['pos', 'N/A']), { labels: ['positive', 'N/A'] }))).toEqual([
    'positive',
    'N/A',
  ]);
  expect(labelsOf(await read(createTable(['mild', 'none', 'severe'])))).toEqual(['mild', 'none', 'severe']);
});
