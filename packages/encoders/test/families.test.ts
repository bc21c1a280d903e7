import { join } from 'node:path';
import { useBackend } from '@aspectgraph/backends';
import { detectSubwordScheme } from '../src/tokenizers/subword-scheme.ts';
import { loadTokenizer } from '../src/tokenizers/tokenizer.ts';
import { defineFamilyTests, FIXTURES, reference } from './families.ts';

describe.each([
  ['tiny-distilbert', 'wordpiece', '[SEP]'],
  ['tiny-xlm-roberta', 'sentencepiece', '</s>'],
  ['tiny-modernbert', 'byte-level', '[SEP]'],
  ['tiny-deberta', 'sentencepiece', '[SEP]'],
])('the tokenizer of %s', (name, schemeName, separator) => {
  let tokenizer;
  beforeAll(async () => {
    tokenizer = await loadTokenizer(join(FIXTURES, name));
  });

  test("gives transformers' ids", () => {
    for (const { text, pair, ids, typeIds } of [...reference[name].cases, ...reference[name].awkward]) {
      expect({ text, ...tokenizer.encode(text, pair) }).toMatchObject({ text, ids, typeIds });
    }
  });

  test('encodes words like a text, and reads a separator among them as plain text', () => {
    const { firstSubword, subwordCounts, ...encoding } = tokenizer.encodeWords(['was', separator]);
    expect(encoding).toEqual(tokenizer.encode(` was ${separator}`));
    expect([firstSubword, subwordCounts]).toEqual([1, [1, encoding.ids.length - 3]]);
    expect(encoding.ids.filter(tokenizer.isSpecial)).toHaveLength(2);
  });

  test(`has the ${schemeName} scheme, also from the tokens alone`, () => {
    expect(tokenizer.subwordScheme.name).toBe(schemeName);
    expect(detectSubwordScheme(tokenizer.encode('It was unaffordable.').tokens).name).toBe(schemeName);
  });
});

test("ModernBERT's token for a run of spaces has the byte-level marker", async () => {
  const tokenizer = await loadTokenizer(join(FIXTURES, 'tiny-modernbert'));
  expect(tokenizer.encode('a   b').tokens).toEqual(['[CLS]', 'a', 'ĠĠĠ', 'b', '[SEP]']);
});

describe('on wasm', () => {
  beforeAll(() => useBackend({ backend: 'wasm', purpose: 'prediction' }));
  defineFamilyTests({ trains: false });
});

describe('on libtorch', () => {
  beforeAll(() => useBackend({ backend: 'libtorch', precision: 'float32' }), 1_800_000);
  defineFamilyTests({ trains: true });
});
