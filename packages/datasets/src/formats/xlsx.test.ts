import writeXlsxFile from 'write-excel-file/node';
import { read, readAllTexts, summarizeDataset } from '../../test/read.ts';
import { createWorkbook } from '../../test/workbook.ts';

const writeWorkbook = (sheets) =>
  writeXlsxFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();
const createTable = (text, label) => [
  [null],
  ['Survey'],
  ['Text', 'Term', 'Label', 'From', 'To'],
  [null],
  [text, 'tea', label, 2, 5],
];

test('reads the one sheet with a text column, and keeps whitespace', async () => {
  expect(await summarizeDataset(await writeWorkbook({ Notes: [['Hello']], Data: createTable('  tea', 5) }))).toEqual([
    '  [tea|5]',
  ]);
});

test('names the row as the spreadsheet shows it', async () => {
  await expect(read(await writeWorkbook({ A: createTable('  tea', null) }))).rejects.toThrow(
    'file: row 5: the polarity is missing',
  );
});

test('does not choose between sheets', async () => {
  const bytes = await writeWorkbook({ A: createTable('a tea', 'pos'), B: createTable('b tea', 'neg') });
  await expect(read(bytes)).rejects.toThrow('the sheets "A", "B" each have a text column');
  expect(await summarizeDataset(bytes, { sheet: 'B' })).toEqual(['b [tea|negative]']);
  await expect(read(bytes, { sheet: 'C' })).rejects.toThrow('no sheet is named "C" among "A", "B"');
});

test('rejects a truncated workbook', async () => {
  const bytes = await writeWorkbook({ A: createTable('a tea', 'pos') });
  await expect(read(bytes.subarray(0, 500))).rejects.toThrow('not a readable .xlsx workbook');
});

const HEADER_CELLS = { A1: 'text', B1: 'aspect', C1: 'label' };

test('fills a merged cell down', async () => {
  const cells = { ...HEADER_CELLS, A2: 'Hot tea, old cake', B2: 'tea', C2: 'pos', B3: 'cake', C3: 'neg' };
  const bytes = createWorkbook(cells, ['A2:A3', 'D2:XFD1048576']);
  expect(await summarizeDataset(bytes)).toEqual(['Hot [tea|positive], old [cake|negative]']);
});

test('an error cell is an invalid record as the text, and is passed on in another column', async () => {
  const bytes = createWorkbook({ A1: 'text', B1: 'stars', A2: '#N/A', B2: '1', A3: 'Good tea', B3: '#DIV/0!' });
  expect((await readAllTexts(bytes)).records).toMatchObject([
    { place: 'row 2', error: 'the text is the spreadsheet error #N/A' },
    { text: 'Good tea', fields: { stars: '#DIV/0!' } },
  ]);
});

test('reads a sheet with a cell at XFD1048576 without allocating its grid', async () => {
  const bytes = createWorkbook({ A1: 'text', A2: 'Good tea', XFD2: 'note', XFD1048576: 'stray' });
  expect((await readAllTexts(bytes)).records).toEqual([
    { place: 'row 2', text: 'Good tea', fields: { '(column 16384)': 'note' } },
  ]);
});
