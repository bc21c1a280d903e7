import { fileURLToPath } from 'node:url';
import { loadTokenizer } from '@aspectgraph/encoders';
import { createNodeSelector } from './nodes.ts';

describe.each(['tiny-bert', 'tiny-roberta'])('%s', (name) => {
  async function getNodeText(omit, text, term) {
    const tokenizer = await loadTokenizer(fileURLToPath(new URL(`../../encoders/fixtures/${name}`, import.meta.url)));
    const input = tokenizer.encode(text, term);
    const pieces = createNodeSelector(tokenizer, omit)(input).map((position) => input.tokens[position]);
    return pieces
      .join('')
      .replace(/\[CLS]|\[SEP]|<\/?s>/g, '|')
      .replace(/\|+/g, '|')
      .replace(/##|Ġ/g, '');
  }

  test('omits special tokens, and keeps the text', async () => {
    expect(await getNodeText('special', 'the soup', 'soup')).toBe('thesoupsoup');
  });

  test('omits all subwords of a stop word, but no subword of a longer word', async () => {
    expect(await getNodeText('stopwords', "The dishes are not theirs, it's an island.", 'dishes')).toMatch(
      /^\|dishes,'?island\.\|dishes\|$/,
    );
  });

  test('an input that would have no node keeps its tokens', async () => {
    expect(await getNodeText('special', '', '')).toBe('|');
  });
});
