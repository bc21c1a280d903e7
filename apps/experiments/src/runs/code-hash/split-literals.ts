// A full tokenizer would add over 100 ms to every command, so this scans only for comments and literals.
// Its test compares it with js-tokens on all built code.
const COMMENT = /\/\/.*|\/\*[^]*?\*\//;
const STRING = /'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"/;
/** A slash after an operand is a division. */
const REGEX =
  /\/(?<!(?:[\w$)\]'"`](?<!\b(?:return|typeof|case))|\+\+|--)\s*\/)(?:[^/\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*\])+\//;
const TOKEN = new RegExp(`(${COMMENT.source})|${STRING.source}|${REGEX.source}|\``, 'g');
const TOKEN_OR_BRACE = new RegExp(`${TOKEN.source}|[{}]`, 'g');
const TEMPLATE_TEXT = /(?:[^`\\$]|\\[^]|\$(?!\{))*(?:`|\$\{|$)/y;

/**
 * Removes the comments of JavaScript source, and extracts its strings, regular expressions and template text.
 * In `skeleton`, each literal is replaced by its quoted index, such as `"0"`.
 */
export function splitLiterals(source: string): { skeleton: string; literals: string[] } {
  const literals: string[] = [];
  /** The unclosed `{` and `${` since the start of the outermost template. */
  const openBraces: string[] = [];
  let skeleton = '';
  let offset = 0;
  for (;;) {
    const pattern = openBraces.length > 0 ? TOKEN_OR_BRACE : TOKEN;
    pattern.lastIndex = offset;
    const match = pattern.exec(source);
    skeleton += source.slice(offset, match?.index);
    if (!match) return { skeleton, literals };

    let [token] = match;
    if (token === '{') openBraces.push(token);
    if (token === '`' || (token === '}' && openBraces.pop() === '${')) {
      TEMPLATE_TEXT.lastIndex = pattern.lastIndex;
      token += TEMPLATE_TEXT.exec(source)?.[0] ?? '';
      if (token.endsWith('${')) openBraces.push('${');
    }
    offset = match.index + token.length;
    if (match[1]) skeleton += ' ';
    else skeleton += token.length === 1 ? token : `"${literals.push(token) - 1}"`;
  }
}
