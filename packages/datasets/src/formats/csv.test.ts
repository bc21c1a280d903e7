import { parse } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { read, summarizeDataset } from '../../test/read.ts';
import { createRowSplitter } from './csv.ts';

const CLEAN = 'text,aspect,label\n"Hot tea, old cake",tea,pos\nBye,,\n"Hot tea, old cake",cake,neg\n';
const withSeparator = (separator) => CLEAN.replace(/,(?! )/g, separator);

test.each([
  ['clean', CLEAN],
  ['with semicolons', withSeparator(';')],
  ['with tabs and no quotes', withSeparator('\t').replaceAll('"', '')],
  ['with a space after each comma', withSeparator(', ')],
  ['with a sep= line', `sep=:\n${withSeparator(':')}`],
  ['with a byte order mark and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['with other names', CLEAN.replace('text,aspect,label', ' Review ,"Aspect Term",SENTIMENT')],
  ['with empty rows', CLEAN.replaceAll('\n', '\n\n,,\n')],
  ['with a title', `Cafe survey\n\nReviews\n${CLEAN}`],
  ['with a no-break space in one copy of a text', CLEAN.replace('old cake",cake', 'old\u00a0cake",cake')],
  ['with no last line break', CLEAN.trim()],
  ['with a separator at the end of each row', CLEAN.replaceAll('\n', ',\n')],
  ['with the header twice', CLEAN.replace('Bye', 'text,aspect,label\nBye')],
])('reads a file that is saved %s', async (_, content) => {
  expect(await summarizeDataset(content)).toEqual(['Hot [tea|positive], old [cake|negative]', 'Bye']);
});

test('reads the columns that the user names', async () => {
  const columns = { text: 'avis', aspect: 'Thème', label: 'note' };
  expect(await summarizeDataset('Avis;Thème;Note;label\nBon thé;thé;5;x', { columns })).toEqual(['Bon [thé|5]']);
});

test("reads InstructABSA's lists", async () => {
  const content = `sentenceId,raw_text,aspectTerms
1,Bo's tea,"[{'term': ""Bo's tea"", 'polarity': 'neutral'}]"
2,Bye,"[{'term': 'noaspectterm', 'polarity': 'none'}]"`;
  expect(await summarizeDataset(content)).toEqual(["[Bo's tea|neutral]", 'Bye']);
});

test.each([
  ['sep=,\nTitle\ntext,aspect,label\n"a\nb",a,pos\n\nb,b,', 'row 5: the polarity is missing'],
  ['text,aspect,label\nHot, good tea,tea,pos', 'row 2: there are 4 cells, but the header has 3'],
  ['text,aspect,label\n"Hot tea,tea,pos\n"Old, dry",dry,neg', 'row 2: a cell starts with a double quote'],
  ['text,aspect,label\n,tea,pos', 'row 2: the text is missing'],
  ['text,label\ntea,pos', 'row 2: no aspect column among "text", "label"'],
  ['text,aspect\ntea,tea', 'row 2: no label column'],
  [
    'text,aspect,label,Sentiment\ntea,tea,pos,pos',
    'the header: the columns "label", "Sentiment" could each be the label',
  ],
  ['a;b\n1;2', 'no text column among "a", "b"'],
])('rejects %j', async (content, cause) => {
  await expect(read(content)).rejects.toThrow(`file: ${cause}`);
});

test('any text comes back as written, with offsets in either unit', async () => {
  const piece = fc.string({ unit: fc.constantFrom(...'a ,;\t"\r\n😀é\u00a0') });
  const separator = fc.constantFrom(',', ';', '\t');
  const property = fc.asyncProperty(piece, piece, separator, fc.boolean(), async (before, after, sep, python) => {
    const text = `${before}tea${after}`;
    const start = python ? [...before].length : before.length;
    const rows = [
      ['text', 'term', 'label', 'start', 'end'],
      [`"${text.replaceAll('"', '""')}"`, 'tea', 'pos', start, start + 3],
    ];
    expect(await read(rows.map((row) => row.join(sep)).join('\r\n'))).toEqual([
      { text, aspects: [{ term: 'tea', start: before.length, end: before.length + 3, polarity: 'positive' }] },
    ]);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each([',', '\t', '|', '\0'])('a line that is split at %j has the cells that csv-parse gives', (delimiter) => {
  const splitRow = createRowSplitter(delimiter);
  expect(splitRow(['a', '"b c"', ''].join(delimiter))).toEqual(['a', 'b c', '']);
  const lines = fc.string({ unit: fc.constantFrom(...'a" é😀', delimiter), minLength: 1 });
  const property = fc.property(lines, (line) => {
    const cells = splitRow(line);
    fc.pre(cells !== undefined);
    expect([cells]).toEqual(parse(line, { delimiter }));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
