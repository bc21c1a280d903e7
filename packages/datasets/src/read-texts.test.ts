import { PassThrough, Readable } from 'node:stream';
import writeXlsxFile from 'write-excel-file/node';
import { createTempFile } from '../test/helpers.ts';
import { readTexts } from './read-texts.ts';

async function readAllRecords(source, options) {
  const records = [];
  for await (const record of readTexts(source, options)) records.push(record);
  return records;
}

const readFileRecords = async (name, content, options) => readAllRecords(await createTempFile(content, name), options);
const summarizeRecords = (records) => records.map(({ place, text, error }) => (error ? `${place}: ${error}` : text));

test.each(['text,review', '"Good", she said', '<b>Good</b>', '[{"text": "a"}]', '{"text": "a"}', 'Costs $T$ now'])(
  'plain text that starts with %s has one record a line',
  async (first) => {
    const texts = [first, '', ' same ', ' same ', '=SUM(A1)'];
    const expected = texts.map((text, index) => ({ place: `line ${index + 1}`, text, fields: {} }));
    expect(await readFileRecords('reviews.txt', `\ufeff${texts.join('\r\n')}\r\n`)).toEqual(expected);
    expect(await readAllRecords(Readable.from([texts.join('\n')]))).toEqual(expected);
  },
);

test.each([
  [undefined, 'Good tea\n'],
  ['jsonl', '{"text": "Good tea"}\n'],
  ['csv', 'id,text\n1,Good tea\n'],
])('a record in the format %s arrives before the stream ends', async (format, typed) => {
  const input = new PassThrough();
  const records = readTexts(input, { format });
  input.write(typed);
  expect((await records.next()).value.text).toBe('Good tea');
  await records.return();
  expect(input.destroyed).toBe(true);
});

test('keeps the other columns as they are, and needs no label', async () => {
  const content = 'id,Review,aspect,label,,id,__proto__\n007,Good tea,tea,?!, x ,2,p\n008,Bye,,,,,\n';
  const [first, second] = await readFileRecords('a.CSV', content);
  expect(first).toMatchObject({ place: 'row 2', text: 'Good tea', aspects: ['tea'] });
  expect(JSON.stringify(first.fields)).toBe(
    '{"id":"007","label":"?!","(column 5)":" x ","id (column 6)":"2","__proto__":"p"}',
  );
  expect(second).not.toHaveProperty('aspects');
});

test('"from" and "to" are ordinary columns where there is no aspect', async () => {
  expect((await readFileRecords('a.tsv', 'from\tto\ttext\nMay\tJune\tGood'))[0].fields).toEqual({
    from: 'May',
    to: 'June',
  });
});

test('a table with one column keeps its commas', async () => {
  expect(summarizeRecords(await readFileRecords('a.csv', 'Review\nHot, good\n"Old, dry"\n13" lid'))).toEqual([
    'Hot, good',
    'Old, dry',
    '13" lid',
  ]);
});

test('an invalid row does not affect the others', async () => {
  const content = Buffer.concat([
    Buffer.from(`text,id\n"Open,1\nGood,${'café crème '.repeat(20)}\n`),
    Buffer.from('thé,3\n,4\na,b,5\n"Two\nlines",6', 'latin1'),
  ]);
  const records = await readFileRecords('a.csv', content);
  expect(summarizeRecords(records)).toEqual([
    expect.stringContaining('row 2: a cell starts with a double quote'),
    'Good',
    expect.stringMatching(/row 4: .*UTF-8/),
    '',
    expect.stringContaining('row 6: there are 3 cells'),
    'Two\nlines',
  ]);
  expect(records[3].fields).toEqual({ id: '4' });
});

test('an invalid JSON line does not affect the others', async () => {
  const content = `{"text": "a
{"id": 2}

{"text": "tea", "aspects": [{"term": "tea", "start": 1, "end": 9}]}
{"id": 12345678901234567890, "tags": [1], "text": "😀 tea jam", "aspects": ["jam", {"term": "tea", "from": 2, "to": 5}]}
"Bye"`;
  const records = await readFileRecords('a.jsonl', content);
  expect(summarizeRecords(records)).toEqual([
    expect.stringContaining('line 1: malformed JSON'),
    expect.stringContaining('line 2: no text column'),
    expect.stringContaining('line 4: aspect 1: from 1 to 9 is not a span'),
    '😀 tea jam',
    'Bye',
  ]);
  expect(records[3].aspects).toEqual(['jam', { start: 3, end: 6 }]);
  expect(records[3].fields).toEqual({ id: '12345678901234567890', tags: [1] });
});

test.each([
  ['a.raw', 'Hot $T$\ntea\n1\n'],
  ['a.txt', 'Hot [B-ASP]tea[E-ASP]\n'],
  ['a.txt', "Hot tea####[([1], [0], 'POS'), ([1], [0], 'NEG')]\n"],
  ['a.json', '[{"token": ["Hot", "tea"], "aspects": [{"term": "tea", "from": 1, "to": 2}]}]'],
  ['a.xml', '<sentences><sentence><text>Hot tea</text><aspectTerm term="tea" from="4" to="7"/></sentence></sentences>'],
])('the aspects of a labeled file are given ones: %s with %j', async (name, content) => {
  expect(await readFileRecords(name, content)).toMatchObject([{ text: 'Hot tea', aspects: [{ start: 4, end: 7 }] }]);
});

test('reads a workbook, from the column that the user names', async () => {
  const bytes = await writeXlsxFile([
    ['Stars', 'Avis'],
    [5, 'Bon thé'],
  ]).toBuffer();
  expect(await readFileRecords('a.xlsx', bytes, { columns: { text: 'Avis' } })).toEqual([
    { place: 'row 2', text: 'Bon thé', fields: { Stars: 5 } },
  ]);
});

test('the format option overrides the extension and the marks', async () => {
  expect(summarizeRecords(await readFileRecords('a.csv', '[B-ASP]a[E-ASP]', { format: 'text' }))).toEqual([
    '[B-ASP]a[E-ASP]',
  ]);
  await expect(readFileRecords('a', '', { format: 'pdf' })).rejects.toThrow(
    'Unknown format "pdf"; expected one of xlsx,',
  );
});

test('throws an error of the whole file, with its path', async () => {
  await expect(readFileRecords('a.csv', 'a,b\n1,2', { columns: { text: 'c' } })).rejects.toThrow(
    'a.csv: no column is named "c"',
  );
  await expect(readAllRecords(`${await createTempFile('')}.txt`)).rejects.toThrow('reviews.txt: ENOENT');
  expect(await readFileRecords('a.csv', '')).toEqual([]);
});

test('with ignoreAspects, columns that look like aspects are ordinary ones', async () => {
  const records = await readFileRecords('a.csv', 'text,term,start,end\nGood tea,spring,1 May,2 June', {
    ignoreAspects: true,
  });
  expect(records).toEqual([
    { place: 'row 2', text: 'Good tea', fields: { term: 'spring', start: '1 May', end: '2 June' } },
  ]);
});
