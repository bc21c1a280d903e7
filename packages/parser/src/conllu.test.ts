import { createConllu } from '../test/trees.ts';
import { readConllu, writeConllu } from './conllu.ts';

const ROWS = createConllu("Wo/AUX/3/aux n't/PART/3/advmod return/VERB/0/root #/SYM/3/punct").split('\n');
const FILE = [
  '# newdoc',
  "# text = Won't  return#",
  "1-2\tWon't\t_\t_\t_\t_\t_\t_\t_\t_",
  ...ROWS.slice(0, 3),
  '3.1\tgo\t_\tVERB\t_\t_\t_\t_\t3:conj\t_',
  ROWS[3],
  '',
  createConllu('Good/ADJ/2/amod tea/NOUN/0/root'),
].join('\n');

test('reads words with their offsets, and skips multiword tokens and empty nodes', () => {
  const [first, second, ...more] = readConllu(FILE);
  expect(first).toMatchObject({
    text: "Won't  return#",
    tags: ['AUX', 'PART', 'VERB', 'SYM'],
    heads: [3, 3, 0, 3],
    relations: ['aux', 'advmod', 'root', 'punct'],
  });
  expect(first.words.map(({ start, end }) => [start, end]).flat()).toEqual([0, 2, 2, 5, 7, 13, 13, 14]);
  expect([second.text, more]).toEqual(['Good tea', []]);
});

test.each([
  ['Windows line ends and a byte order mark', `\uFEFF${FILE.replaceAll('\n', '\r\n')}`],
  ['no last line end', FILE.trimEnd()],
  ['more blank lines', `\n\n${FILE.replace('\n\n', '\n \n\n')}\n\n`],
  ['the output of writeConllu', writeConllu(readConllu(FILE))],
])('reads the same from %s', (_, content) => {
  expect(readConllu(content)).toEqual(readConllu(FILE));
});

test('a text comment that does not match the words is ignored', () => {
  expect(readConllu(`# text = du pain\n${createConllu('de/ADP/3/case le/DET/3/det pain/NOUN/0/root')}`)[0].text).toBe(
    'de le pain',
  );
});

test('a line break in a sentence cannot start a row', () => {
  const [sentence] = readConllu(createConllu('Good/ADJ/2/amod tea/NOUN/0/root'));
  expect(readConllu(writeConllu([{ ...sentence, text: 'Good\ntea' }]))).toEqual([sentence]);
});

test.each([
  [createConllu('a/X/0/root').replaceAll('\t', ' '), 'line 1: expected 10 tab-separated columns, but found 1'],
  [createConllu('a/X/0/root b/X/_/dep'), 'line 2: the head must be a non-negative integer, not "_"'],
  [createConllu('a/X/0/root b/X/3/dep'), 'line 2: head 3 is past the last word, 2'],
  [createConllu('a/X/0/root').repeat(2), 'line 2: expected word 2, but found "1"'],
])('rejects %j', (content, message) => {
  expect(() => readConllu(content)).toThrow(message);
});
