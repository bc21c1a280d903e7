import { join } from 'node:path';
import { resolveVectorText, tempDirectory } from '../../test/vectors.ts';
import { resolveWordVectors } from './resolve.ts';
import { loadWordVectors } from './load.ts';

const CLEAN = "the 0.5 -1 2\nThe 9 9 9\n. . . 1 2 3\nn't 0.25 0 -0.75\n__proto__ 4 5 6\nthe 7 7 7\n";

async function lookUpWords(source, words) {
  const vectors = await loadWordVectors(source);
  const values = [...vectors.lookup(words)];
  vectors.dispose();
  return values;
}

test.each([
  ['a clean file', CLEAN],
  ['Windows line ends, a byte order mark and blank lines', `\uFEFF${CLEAN.replaceAll('\n', '\r\n\r\n')}`],
  ["fastText's count line and trailing spaces", `6 3\n${CLEAN.replaceAll('\n', ' \n')}`],
])('finds each word unchanged, then in lowercase, or returns zeros, in %s', async (_, content) => {
  const files = await resolveVectorText(content);
  expect(files).toMatchObject({ name: 'vectors.txt', dimension: 3 });
  expect(await lookUpWords(files, ['THE', 'The', 'missing', '. . .', 'n’t', '__proto__'])).toEqual(
    [
      [0.5, -1, 2],
      [9, 9, 9],
      [0, 0, 0],
      [1, 2, 3],
      [0.25, 0, -0.75],
      [4, 5, 6],
    ].flat(),
  );
});

test("n't takes the vector of not, only where it has none of its own", async () => {
  expect(await lookUpWords(await resolveVectorText('not 1.5 2'), ['N’T'])).toEqual([1.5, 2]);
  expect(await lookUpWords(await resolveVectorText("not 1.5 2\nn't 3 4"), ["n't"])).toEqual([3, 4]);
});

test('converts a file once, and again when its content changes', async () => {
  const lines = [];
  const revisions = [];
  for (const content of ['a 1 2.5', 'a 1 2.5', 'a 1 3.5']) {
    revisions.push((await resolveVectorText(content, (line) => lines.push(line))).revision);
  }
  expect([lines.length, new Set(revisions).size]).toEqual([2, 2]);
});

test('dispose is idempotent, and use after it is an error even for a cached word', async () => {
  const vectors = await loadWordVectors(await resolveVectorText(CLEAN));
  vectors.lookup(['the']);
  vectors.dispose();
  vectors.dispose();
  expect(() => vectors.lookup(['the'])).toThrow('The word vector table has been disposed');
  await expect(vectors.save(join(tempDirectory, 'disposed'))).rejects.toThrow('has been disposed');
});

test('a saved copy opens on its own', async () => {
  const vectors = await loadWordVectors(await resolveVectorText(CLEAN));
  await vectors.save(join(tempDirectory, 'copy'));
  vectors.dispose();
  expect(await lookUpWords({ folder: join(tempDirectory, 'copy') }, ['the'])).toEqual([0.5, -1, 2]);
});

test.each([
  ['a 1 2\nb 1', 'line 2 has 1 numbers, and the first word has 2'],
  ['a 0.1 0.2\nb 0.1 0.2 0.3', 'line 2 has 3 numbers, and the first word has 2'],
  ['a 1 2\n\nb 1 x', 'line 3: "x" is not a number'],
  ['a,1,2', 'line 1: expected a word and its numbers'],
  ['\n', 'it has no vectors'],
])('rejects %j with the line number', async (content, message) => {
  await expect(resolveVectorText(content)).rejects.toThrow(`vectors.txt: ${message}`);
});

test('names a missing file', async () => {
  await expect(resolveWordVectors(join(tempDirectory, 'absent.txt'))).rejects.toThrow(
    /Cannot read .*absent.txt: ENOENT/,
  );
});
