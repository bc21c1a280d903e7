import { PassThrough } from 'node:stream';
import { readAllTexts } from '../../test/read.ts';
import { readTexts } from '../read-texts.ts';

const readCsv = (content, options = {}) => readAllTexts(content, { name: 'a.csv', ...options });

test.each([
  ['customer_reviews', 'stars,customer_reviews,feedback\n5,Good tea,1\n1,Rude waiter,0'],
  ['verified_reviews', 'variation,verified_reviews,feedback\nCharcoal Fabric,Good tea,Yes\nOak,Rude waiter,No'],
  ['Review Text', 'Review,Review Text\n101,Good tea\n102,Rude waiter'],
  ['Review Text', 'Review,Review Text\nNice one,Good tea\nNever again,Rude waiter'],
  ['Customer Comments', 'id,Customer Comments\n1,Good tea\n2,Rude waiter'],
  ['body', 'review,body\nR1AX9,Good tea\nhttps://example.com/r,Rude waiter'],
  ['reviews.text', 'reviews.title,reviews.text\nNice one,Good tea\nNever again,Rude waiter'],
  ['comment', 'review,comment\n,Good tea\n,Rude waiter'],
  ['comment', 'Customer reviews\nExported by,Sam\nid,comment\n1,Good tea\n2,Rude waiter'],
  ['comments', 'Reviews\nExported by,Sam\nid,comments\n1,Good tea\n2,Rude waiter'],
  ['user_comment', 'id,type,user_comment\n1,review,Good tea\n2,comment,Rude waiter'],
])('selects and reports the text column %s', async (name, content) => {
  expect(await readCsv(content)).toMatchObject({
    inputs: ['Good tea', 'Rude waiter'],
    messages: [`Reading a.csv as CSV: text column "${name}"`],
  });
});

test('beside a numeric column with a text name, selects the only column of sentences', async () => {
  expect((await readCsv('feedback,answer\n1,The tea was good')).inputs).toEqual(['The tea was good']);
});

test('applies the same selection to JSON keys', async () => {
  const { inputs } = await readAllTexts('{"review": 101, "content": "Good tea"}\n{"review": 102, "content": "Bye"}');
  expect(inputs).toEqual(['Good tea', 'Bye']);
});

test.each([
  ['stars,feedback\n5,\n5,1\n1,0', 'the values of "feedback" are numbers or ids, not text'],
  ['positive_review,negative_review\nGood tea,Rude waiter', '"positive_review", "negative_review" could each be'],
  ['"The soup was thin, and cold."\n"Friendly staff."', 'set "format" to text'],
  ['The food was good, no comment\nGreat reviews', 'set "format" to text'],
  ['1,praise,Good tea.\n2,feedback,Rude waiter.\n3,praise,Nice jam.', 'set "format" to text'],
])('rejects %j', async (content, message) => {
  await expect(readCsv(content)).rejects.toThrow(message);
});

test('a column none of whose values occurs in its text is no aspect column, unless it is requested', async () => {
  const content = 'term,start,end,comment\nAutumn,1 Sep,1 Dec,The food was good.';
  const { records, messages } = await readCsv(content);
  expect(records).toEqual([
    { place: 'row 2', text: 'The food was good.', fields: { term: 'Autumn', start: '1 Sep', end: '1 Dec' } },
  ]);
  expect(messages[0]).toContain('no aspects from "term"');
  expect((await readCsv('term,text\nAutumn,Good', { columns: { aspect: 'term' } })).inputs).toEqual(['Good => Autumn']);
});

test('one value that occurs in its text makes an aspect column', async () => {
  const { inputs } = await readCsv(`text,term\n${'Good tea,soup\n'.repeat(50)}Good tea,tea`);
  expect([inputs[0], inputs[50]]).toEqual(['Good tea => soup', 'Good tea => tea']);
});

test('an inconclusive record of a live stream is not held back, and does not decide later records', async () => {
  const input = new PassThrough();
  const records = readTexts(input, { format: 'jsonl' });
  input.write('{"text": "Good tea", "term": "soup"}\n');
  expect((await records.next()).value).toEqual({ place: 'line 1', text: 'Good tea', fields: { term: 'soup' } });
  input.write('{"text": "Good tea", "term": "tea"}\n');
  expect((await records.next()).value.aspects).toEqual(['tea']);
  await records.return();
});
