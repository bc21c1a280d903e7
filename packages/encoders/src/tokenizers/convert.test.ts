import { cp, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadTokenizer } from './tokenizer.ts';

let directory;
beforeEach(async () => {
  directory = await mkdtemp(join(tmpdir(), 'encoder-vocabulary-'));
});
afterEach(() => rm(directory, { recursive: true }));

async function loadWithFiles(name, files) {
  await cp(join(import.meta.dirname, '../../fixtures', name), directory, { recursive: true });
  for (const [file, content] of Object.entries(files)) {
    await writeFile(join(directory, file), typeof content === 'string' ? content : JSON.stringify(content));
  }
  return loadTokenizer(directory);
}

test('reads a cased vocab.txt with CRLF line endings, and its added tokens', async () => {
  const tokenizer = await loadWithFiles('tiny-distilbert', {
    'vocab.txt': '[UNK]\r\n[CLS]\r\n[SEP]\r\nTea\r\n##s\r\n',
    'added_tokens.json': { 'Wi-Fi': 5 },
    'tokenizer_config.json': { do_lower_case: false, added_tokens_decoder: { 6: { content: 'e-mail' } } },
  });
  expect(tokenizer.encode('Teas tea Wi-Fi e-mail').ids).toEqual([1, 3, 4, 0, 5, 6, 2]);
});

test.each([
  ['tiny-distilbert', { 'vocab.txt': '[UNK]\n[SEP]\n' }, 'vocab.txt: it has no token [CLS]'],
  ['tiny-distilbert', { 'tokenizer_config.json': { tokenizer_class: 'BertJapaneseTokenizer' } }, 'is not supported'],
  ['tiny-deberta', { 'tokenizer_config.json': { split_by_punct: true } }, 'split_by_punct: true is not supported'],
  ['tiny-deberta', { 'spm.model': '' }, 'spm.model: it is not a SentencePiece model'],
  ['tiny-deberta', { 'spm.model': 'version https://git-lfs' }, /Cannot use .*spm\.model/],
])('rejects %s with %j', async (name, files, message) => {
  await expect(loadWithFiles(name, files)).rejects.toThrow(message);
});
