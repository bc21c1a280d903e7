import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { resolveEncoder } from '../hub/resolve.ts';
import { detectSubwordScheme } from './subword-scheme.ts';
import { loadTokenizer } from './tokenizer.ts';

const FIXTURES = join(import.meta.dirname, '../../fixtures');
const reference = JSON.parse(await readFile(join(FIXTURES, 'reference.json'), 'utf8'));

test.each(Object.keys(reference))("gives transformers' ids for %s", async (name) => {
  const { folder: directory } = await resolveEncoder(name.startsWith('tiny-') ? join(FIXTURES, name) : name);
  const tokenizer = await loadTokenizer(directory);
  for (const { text, pair, ids, typeIds } of [...reference[name].cases, ...reference[name].awkward]) {
    expect({ text, ...tokenizer.encode(text, pair) }).toMatchObject({ text, ids, typeIds });
  }
});

describe.each([
  ['tiny-bert', ['[CLS]', '[SEP]', '[SEP]'], ['[CLS]', '[SEP]', '[PAD]', '[MASK]', '[UNK]']],
  ['tiny-roberta', ['<s>', '</s>', '</s>', '</s>'], ['<s>', '</s>', '<pad>', '<mask>', '<unk>']],
  ['tiny-xlnet', ['<sep>', '<sep>', '<cls>'], ['<cls>', '<sep>', '<s>', '</s>', '<pad>', '<mask>', '<unk>', '<eop>']],
])('%s', (name, addedTokens, specialTokens) => {
  let tokenizer;
  beforeAll(async () => {
    tokenizer = await loadTokenizer(join(FIXTURES, name));
  });

  test('encodes any ASCII pair, and produces no special token from the text', () => {
    const unit = fc.oneof(fc.string({ unit: 'binary-ascii', minLength: 1 }), fc.constantFrom(...specialTokens));
    const text = fc.string({ unit, minLength: 1, maxLength: 8 });
    const property = fc.property(text, text, (first, second) => {
      const { ids, typeIds, tokens } = tokenizer.encode(first, second);
      expect(tokens.filter((token) => specialTokens.includes(token))).toEqual(addedTokens);
      expect(tokens.filter((_, index) => tokenizer.isSpecial(ids[index]))).toEqual(addedTokens);
      expect(tokens[tokenizer.classPosition({ ids, typeIds, tokens })]).toBe(specialTokens[0]);
      expect([ids.length, typeIds.length]).toEqual([tokens.length, tokens.length]);
    });
    fc.assert(property, { seed: 1 });
  });

  test('gives an id to every token of any text, lone surrogates included', () => {
    const unit = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('\ud83d', '\ude00'));
    const property = fc.property(fc.string({ unit }), (text) => tokenizer.encode(text).ids.every(Number.isInteger));
    fc.assert(property, { seed: 2 });
  });

  test('adds the same special tokens to words as to a text', () => {
    const { firstSubword, subwordCounts, ...encoding } = tokenizer.encodeWords(['was', 'unaffordable']);
    expect(encoding).toEqual(tokenizer.encode(' was unaffordable'));
    expect(encoding.tokens[firstSubword]).toMatch(/was$/);
    expect(subwordCounts).toEqual([1, encoding.ids.length - 3]);
  });

  test('identifies the subwords that continue a word, also from the tokens alone', () => {
    const { tokens, firstSubword } = tokenizer.encodeWords(['was', 'unaffordable']);
    const subwords = tokens.slice(firstSubword, firstSubword + tokens.length - 2);
    const { isContinuation, stripMarker } = tokenizer.subwordScheme;
    expect(subwords.map((token) => (isContinuation(token) ? '' : ' ') + stripMarker(token)).join('')).toBe(
      ' was unaffordable',
    );
    expect(detectSubwordScheme(tokens)).toBe(tokenizer.subwordScheme);
  });

  test('rejects more than a million characters', () => {
    expect(() => tokenizer.encode('a'.repeat(1_000_000), 'b')).toThrow('1000001 characters');
  });
});

describe('an edited directory', () => {
  let directory;
  beforeEach(async () => {
    directory = await mkdtemp(join(tmpdir(), 'encoder-tokenizer-'));
  });
  afterEach(() => rm(directory, { recursive: true }));

  async function loadEdited(name, file, edit) {
    await cp(join(FIXTURES, name), directory, { recursive: true });
    const json = JSON.parse(await readFile(join(directory, file), 'utf8'));
    await writeFile(join(directory, file), JSON.stringify({ ...json, ...edit(json) }));
    return loadTokenizer(directory);
  }

  test('is neither truncated nor padded when tokenizer.json asks for it', async () => {
    const tokenizer = await loadEdited('tiny-bert', 'tokenizer.json', () => ({
      truncation: { max_length: 8, stride: 0, strategy: 'LongestFirst' },
      padding: { strategy: { Fixed: 8 }, direction: 'Right', pad_id: 0, pad_type_id: 0, pad_token: '[PAD]' },
    }));
    expect(tokenizer.encode('food').ids).toHaveLength(3);
    expect(tokenizer.encode('food '.repeat(200)).ids).toHaveLength(202);
  });

  test('keeps an added word whole', async () => {
    const tokenizer = await loadEdited('tiny-bert', 'tokenizer.json', (json) => ({
      added_tokens: [...json.added_tokens, { id: 900, content: 'Wi-Fi', special: false, normalized: true }],
    }));
    expect(tokenizer.encode('WI-FI').ids).toEqual([2, 900, 3]);
  });

  test('follows tokenizer_config.json over tokenizer.json, and works without it', async () => {
    const spaced = await loadEdited('tiny-roberta', 'tokenizer_config.json', () => ({ add_prefix_space: true }));
    expect(spaced.encode('food').tokens).toEqual(['<s>', 'Ġfood', '</s>']);
    const cased = await loadEdited('tiny-bert', 'tokenizer_config.json', () => ({ do_lower_case: false }));
    expect(cased.encode('Food food').tokens).toEqual(['[CLS]', '[UNK]', 'food', '[SEP]']);
    await rm(join(directory, 'tokenizer_config.json'));
    expect((await loadTokenizer(directory)).encode('Food').tokens).toEqual(['[CLS]', 'food', '[SEP]']);
  });

  test.each([
    { type: 'Sequence', pretokenizers: [{ type: 'WhitespaceSplit' }, { type: 'Metaspace', add_prefix_space: true }] },
    { type: 'Metaspace', replacement: '▁', prepend_scheme: 'always' },
  ])("gives transformers' ids for an XLNet file with a character map, no model type and a $type", async (splitter) => {
    const tokenizer = await loadEdited('tiny-xlnet', 'tokenizer.json', ({ normalizer, model }) => ({
      // The library has SentencePiece's usual map built in, and does not read the file's.
      normalizer: { type: 'Sequence', normalizers: [normalizer, { type: 'Precompiled', precompiled_charsmap: '' }] },
      pre_tokenizer: splitter,
      model: { unk_id: model.unk_id, vocab: model.vocab },
    }));
    const { awkward, precompiled } = reference['tiny-xlnet'];
    awkward.forEach(({ text, pair }, index) => {
      // The library's map makes a zero-width joiner a space, and SentencePiece's present one keeps it.
      if (text.includes('\u200d')) return;
      expect({ text, ids: tokenizer.encode(text, pair).ids }).toEqual({ text, ids: precompiled[index] });
    });
  });

  test('rejects a Unigram tokenizer with an unknown template', async () => {
    const loading = loadEdited('tiny-xlnet', 'tokenizer.json', ({ post_processor }) => ({
      post_processor: { ...post_processor, single: post_processor.single.toReversed() },
    }));
    await expect(loading).rejects.toThrow('the Unigram of XLNet');
  });

  test.each([
    [{ pre_tokenizer: { type: 'Metaspace' } }, /tokenizer\.json: pre_tokenizer\.type: "Metaspace" is not supported/],
    [{ post_processor: null }, /tokenizer\.json: post_processor/],
    [{ normalizer: { type: 'Shouting' } }, /tokenizer\.json: .*Shouting/],
  ])('is rejected for %j', async (fields, message) => {
    await expect(loadEdited('tiny-bert', 'tokenizer.json', () => fields)).rejects.toThrow(message);
  });
});
