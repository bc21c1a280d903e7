import { formatTokens } from './tokens.ts';

const formatAndJoin = (tokens, key = 'text') =>
  formatTokens(tokens.split(' '))
    .map((token) => token[key])
    .join(' | ');

test('decodes WordPiece tokens, whose letters are not bytes', () => {
  expect(formatAndJoin('[CLS] Ġorġ é charg ##ing # [UNK] [SEP]')).toBe(
    '[CLS] | Ġorġ | é | charg | …ing | # | [UNK] | [SEP]',
  );
});

test('decodes byte-level tokens', () => {
  expect(formatAndJoin('<s> The Ġcaf Ã© , Ġ Ċ ĠâĢĭ ## </s>')).toBe(
    '<s> | The | caf | …é | , | ␣ | U+000A | U+200B | ## | </s>',
  );
});

test('shows each token of a split character as that character', () => {
  expect(formatAndJoin('<s> ĠðŁĺ Ģ Ġok </s>')).toBe('<s> | 😀 (1/2) | 😀 (2/2) | ok | </s>');
});

test("joins XLNet's subwords by their markers", () => {
  expect(formatAndJoin('▁cold ▁no odles . <sep> <cls>')).toBe('cold | no | …odles | . | <sep> | <cls>');
});

test.each([
  ['▁a <sep> ▁b <sep> <cls>', 'plain | special | aspect | special | special'],
  ['[CLS] a « b » c [SEP] b [SEP]', 'special | plain | aspect | aspect | aspect | plain | special | aspect | special'],
  ['<s> Â« Ġb ĠÂ » Ġc </s> </s> b', 'special | aspect | aspect | aspect | aspect | plain | special | special | aspect'],
  ['a b', 'plain | plain'],
])('assigns the token roles in %s', (tokens, roles) => {
  expect(formatAndJoin(tokens, 'role')).toBe(roles);
});
