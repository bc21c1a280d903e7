const QUOTES = new Map([
  ['``', '"'],
  ["''", '"'],
  ['`', "'"],
]);

const BRACKETS: Record<string, string> = { LRB: '(', RRB: ')', LSB: '[', RSB: ']', LCB: '{', RCB: '}' };

/** A token with its Penn Treebank escapes undone. */
export function unescapeToken(token: string): string {
  // A bracket can be part of a longer token: Lap14 has the smiley ":-RRB-".
  return (
    QUOTES.get(token) ??
    token.replace(/-([LR][RSC]B)-|\\([/*])/gi, (_, bracket?: string, sign = '') =>
      bracket ? BRACKETS[bracket.toUpperCase()] : sign,
    )
  );
}

/** The same for tokens that are joined by spaces. */
export function unescapeTokens(tokens: string): string {
  return tokens.split(' ').map(unescapeToken).join(' ');
}
