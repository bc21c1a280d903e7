import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { read, readAllTexts, summarizeDataset } from '../../test/read.ts';
import { readTexts } from '../read-texts.ts';

const TEXTS = ['The fish stew was salty .', 'Lovely terrace .'];
const ANNOTATIONS = [
  { term: 'fish stew', start: 4, end: 13, label: 'negative' },
  { term: 'terrace', start: 7, end: 14, label: 'positive' },
].map((annotation, index) => ({ text: TEXTS[index], id: index + 1, ...annotation }));

const toLines = (format) => ANNOTATIONS.map((annotation) => `${format(annotation)}\n`).join('');
const toJsonLines = (convert) => toLines((annotation) => JSON.stringify(convert(annotation)));
const toJson = (convert) => JSON.stringify(ANNOTATIONS.map(convert), null, 1);
const toXml = (formatOpinion) =>
  `<Reviews><Review><sentences>\n${toLines(
    (annotation) =>
      `<sentence><text>${annotation.text}</text><Opinions>${formatOpinion(annotation)}</Opinions></sentence>`,
  )}</sentences></Review></Reviews>`;
const getColumn = (name) => ANNOTATIONS.map((annotation) => annotation[name]);
const createParquet = (columns, options = {}) =>
  Buffer.from(
    parquetWriteBuffer({ columnData: Object.entries(columns).map(([name, data]) => ({ name, data })), ...options }),
  );

const CSV = `text,aspect,label\n${toLines(({ text, term, label }) => `${text},${term},${label}`)}`;

const FILES = {
  CSV,
  'gzipped CSV': gzipSync(CSV),
  'CSV in a code fence': `\`\`\`csv\n${CSV}\`\`\`\n`,
  "Excel's Unicode text": Buffer.from(`\ufeff${CSV.replaceAll(',', '\t')}`, 'utf16le'),
  'CSV with a category and a target': `text,aspect,target,label\n${toLines(({ text, term, label }) => `${text},food,${term},${label}`)}`,
  'CSV with spans that include a space': `text,term,label,start,end\n${toLines(({ text, term, label, start, end }) => [text, term, label, start - 1, end + 1].join())}`,
  Parquet: createParquet({ text: TEXTS, span: getColumn('term'), label: getColumn('label') }, { rowGroupSize: 1 }),
  'SemEval XML': toXml(
    ({ term, start, end, label }) => `<Opinion target="${term}" polarity="${label}" from="${start}" to="${end}"/>`,
  ),
  'OATS XML': toXml(
    ({ term, start, end, label }) =>
      `<Opinion target="${term}" polarity="${label}" target_from="${start}" target_to="${end - 1}"/>`,
  ),
  'ASQP tuples': toLines(({ text, term, label }) => `${text}####[['${term}', 'food quality', '${label}', 'NULL']]`),
  'tuples with the label last': toLines(({ text, term, label }) => `${text}####[('${term}', 'x', 'y', '${label}')]`),
  DMASTE: `${TEXTS[0]} ####[([1, 2], [4], 'NEG')]####Grocery\n${TEXTS[1]}####[([1], [0], 'POS')]####Home`,
  'ACOS TSV': `${TEXTS[0]}\t1,3 FOOD#QUALITY 0 4,5\n${TEXTS[1]}\t1,2 AMBIENCE#GENERAL 2 -1,-1\n`,
  '.atepc':
    'The O -100\nfish B-ASP Negative\nstew I-ASP Negative\nwas O -100\nsalty O -100\n. O -100\n\nLovely O -100\nterrace B-ASP Positive\n. O -100\n',
  CoNLL: 'The\tO\nfish\tB-NEG\nstew\tE-NEG\nwas\tO\nsalty\tO\n.\tO\n\nLovely\tO\nterrace\tS-POS\n.\tO',
  'word=TAG': 'The=O fish=T-NEG stew=T-NEG was=O salty=O .=O\nLovely=O terrace=T-POS .=O',
  'sentence####word=TAG': `${TEXTS[0]}####The=O fish=T-NEG stew=T-NEG was=O salty=O .=O\n${TEXTS[1]}####Lovely=O terrace=T-POS .=O`,
  '[ASP] marks': toLines(({ text, term, label }) => `${text.replace(term, '[ASP]$&[ASP]')} !sent! ${label}`),
  doccano: toJsonLines(({ id, text, start, end, label }) => ({ id, text, label: [[start, end, label]], Comments: [] })),
  'doccano with "data"': toJsonLines(({ text, start, end, label }) => ({ data: text, label: [[start, end, label]] })),
  'doccano entities': toJsonLines(({ text, start, end, label }) => ({
    text,
    entities: [{ id: 1, label, start_offset: start, end_offset: end }],
    relations: [],
  })),
  Prodigy: toJsonLines(({ text, start, end, label }) => ({
    text,
    tokens: [{ text: text.split(' ')[0], start: 0, end: text.indexOf(' '), id: 0 }],
    spans: [{ start, end, token_start: 1, token_end: 1, label: label.toUpperCase() }],
    answer: 'accept',
  })),
  'Label Studio JSON': toJson(({ id, text, term, start, end, label }) => ({
    id,
    annotations: [
      { result: [{ value: { start, end, text: term, labels: [label] } }, { value: { choices: ['Mixed'] } }] },
      { was_cancelled: true, result: [{ value: { start: 0, end: 3, labels: ['neutral'] } }] },
    ],
    data: { review: text },
  })),
  'Label Studio JSON-MIN': toJson(({ text, term, start, end, label }) => ({
    text,
    annotation_id: 1,
    sentiment: [{ start, end, text: term, labels: [label] }],
  })),
  'Label Studio CSV': `id,label,text\n${toLines(({ id, text, start, end, label }) => `${id},"[{""start"":${start},""end"":${end},""labels"":[""${label}""]}]",${text}`)}`,
  SentiHood: toJson(({ text, term, label }) => ({
    text,
    opinions: [{ sentiment: label, aspect: 'general', target_entity: term }],
  })),
  'TSA-MD': toJson(({ text, term, start, end, label }) => ({
    text,
    targets: [{ text: term, location: { begin: start, end }, sentiment: label }],
  })),
  'JSON keyed by id': JSON.stringify(Object.fromEntries(ANNOTATIONS.map((record) => [`k${record.id}`, record]))),
  'ARTS with inexact offsets': JSON.stringify({
    a: { sentence: TEXTS[0], term: 'fish stew', polarity: 'negative', id: 'a', from: 3, to: 12 },
    b: { sentence: TEXTS[1], term: 'terrase', polarity: 'positive', id: 'b', from: 7, to: 14 },
  }),
  'JSON in a wrapper': JSON.stringify({ count: 2, data: { reviews: ANNOTATIONS } }, null, 2),
  'JSON columns, as from pandas': JSON.stringify(
    Object.fromEntries(['text', 'term', 'label'].map((name) => [name, { ...getColumn(name) }])),
  ),
};

describe.each(Object.entries(FILES))('%s', (_, content) => {
  test('readDataset reads the labels', async () => {
    expect(await summarizeDataset(content)).toEqual([
      'The [fish stew|negative] was salty .',
      'Lovely [terrace|positive] .',
    ]);
  });

  test('readTexts detects the same format without a known extension', async () => {
    const { inputs, messages } = await readAllTexts(content, { name: 'reviews.gold' });
    expect(inputs).toEqual([`${TEXTS[0]} => fish stew`, `${TEXTS[1]} => terrace`]);
    const labeledMessages = [];
    await read(content, { log: (message) => labeledMessages.push(message) });
    const getFormatTitle = (message) => / as ([^:]+)/.exec(message)[1];
    expect(messages.map(getFormatTitle)).toEqual(labeledMessages.map(getFormatTitle));
    expect(messages).toHaveLength(1);
  });
});

test.each([
  'Good food, bad reviews\nNice, warm',
  'Great, feedback\nLater, maybe',
  'Plan B\nVitamin E',
  'I give it 5 #### stars',
  '[Update] still good\n[Edit] no',
  '{sigh} cold soup',
  '<3 the soup',
  'price=high quality=low',
])('%j is plain text', async (content) => {
  expect(await readAllTexts(content)).toMatchObject({
    inputs: content.split('\n'),
    messages: ['Reading reviews as plain text, one text per line'],
  });
});

test.each([1, 10_000])('reads aspect marks after %d unmarked lines', async (lineCount) => {
  const { inputs } = await readAllTexts(`${'We will be back.\n'.repeat(lineCount)}The [B-ASP]tea[E-ASP] was sweet.`);
  expect(inputs.slice(-2)).toEqual(['We will be back.', 'The tea was sweet. => tea']);
});

test.each([
  ['no annotations', ''],
  ['categories only', '<Opinion category="LAPTOP#PRICE" polarity="negative"/>'],
])('XML with %s leaves the aspects to be found', async (_, opinion) => {
  const { records } = await readAllTexts(toXml(() => opinion));
  expect(records.map(({ text, aspects }) => [text, aspects])).toEqual(TEXTS.map((text) => [text, undefined]));
});

test('keeps opinion spans and implicit opinions', async () => {
  const content = "Light sturdy zip , love it####[([2], [0], 'POS'), ([2], [1], 'POS'), ([-1], [4, 5], 'POS')]####Bags";
  const [{ text, aspects, implicit }] = await read(content);
  const getText = ({ start, end }) => text.slice(start, end);
  expect(aspects.map(({ opinions }) => opinions.map(getText))).toEqual([['Light', 'sturdy']]);
  expect(implicit.map(({ polarity, opinion }) => [polarity, getText(opinion)])).toEqual([['positive', 'love it']]);
});

test('a tuple may have unescaped quotes and parentheses', async () => {
  const content = `Ray's "Big" (pub) et l'eau####[['Ray's "Big" (pub)', 'a', 'positive'], ["l'eau", 'b', 'negative']]`;
  expect(await summarizeDataset(content)).toEqual([`[Ray's "Big" (pub)|positive] et [l'eau|negative]`]);
});

test('reads a tagged line of one word', async () => {
  expect(await summarizeDataset('Pizza####Pizza=T-POS')).toEqual(['[Pizza|positive]']);
});

test('merges the copies that .atepc has of a sentence', async () => {
  const content = 'tea B-ASP Positive\n, O -999\njam B-ASP -999\n\ntea B-ASP -999\n, O -999\njam B-ASP Negative\n';
  expect(await summarizeDataset(content)).toEqual(['[tea|positive] , [jam|negative]']);
});

test('omits what annotators rejected or did not reach, and keeps what they left without spans', async () => {
  const records = [
    { text: 'Rejected', spans: [{ start: 0, end: 8, label: 'POS' }], answer: 'reject' },
    { text: 'Accepted', answer: 'accept' },
    { data: { text: 'Pending' }, annotations: [] },
    { data: { text: 'Submitted' }, annotations: [{ result: [] }] },
    { text: 'Empty', label: [] },
    { text: '😀 tea jam', label: [[2, 5, 'neutral']] },
  ];
  const content = records.map((record) => JSON.stringify(record)).join('\n');
  expect(await summarizeDataset(content)).toEqual(['Accepted', 'Submitted', 'Empty', '😀 [tea|neutral] jam']);
});

test('does not choose between two lists of records', async () => {
  const content = JSON.stringify({ train: ANNOTATIONS, test: ANNOTATIONS }, null, 1);
  await expect(read(content)).rejects.toThrow('the keys "train", "test" each hold records');
});

test('separates a rating from its text', async () => {
  expect((await readAllTexts('5 #### Good tea\n')).records).toEqual([
    { place: 'line 1', text: 'Good tea', fields: { rating: '5' } },
  ]);
});

test("converts Parquet's 64-bit integers without rounding", async () => {
  const { records } = await readAllTexts(createParquet({ text: TEXTS, id: [7n, 2n ** 62n] }));
  expect(records.map(({ fields }) => fields.id)).toEqual([7, '4611686018427387904']);
});

describe('encodings', () => {
  const content = 'text\nThe café was lovely.\n';
  const utf16 = Buffer.from(`\ufeff${content}`, 'utf16le');

  test.each([
    ['UTF-16LE', utf16, 'The café was lovely.'],
    ['UTF-16BE', Buffer.from(utf16).swap16(), 'The café was lovely.'],
    ['UTF-16LE', Buffer.from('text\nGood tea\n', 'utf16le'), 'Good tea'],
    ['Windows-1252', Buffer.from('text\nIt\x92s \x93good\x94 for \x805\n', 'latin1'), 'It’s “good” for €5'],
    ['Windows-1252', Buffer.from(`text\n${'Good tea\n'.repeat(20_000)}Bon thé\n`, 'latin1'), 'Bon thé'],
    ['gzip, UTF-16LE', gzipSync(utf16), 'The café was lovely.'],
  ])('reads and names %s (%#)', async (encoding, bytes, lastText) => {
    const { inputs, messages } = await readAllTexts(bytes, { name: 'a.csv' });
    expect([inputs.at(-1), messages.at(-1)]).toEqual([
      lastText,
      `Reading a.csv as CSV (${encoding}): text column "text"`,
    ]);
  });

  test('a chunk may end inside the first multi-byte character', async () => {
    const bytes = Buffer.from('Bon thé\n');
    const records = await Array.fromAsync(readTexts(Readable.from([bytes.subarray(0, 7), bytes.subarray(7)])));
    expect(records.map(({ text }) => text)).toEqual(['Bon thé']);
  });

  test('a truncated gzip file is an error', async () => {
    await expect(readAllTexts(gzipSync(content).subarray(0, 20))).rejects.toThrow('cannot decompress the gzip stream');
  });
});
