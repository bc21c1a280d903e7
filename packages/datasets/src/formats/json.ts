import { printParseErrorCode, visit } from 'jsonc-parser';

/**
 * Parses JSON. A syntax error names its column, which `JSON.parse` often omits, and its line if there are several.
 * An integer that JavaScript would round, such as a long id, becomes a string of its digits.
 */
export function parseJson(content: string): unknown {
  try {
    const value: unknown = JSON.parse(content);
    return /\d{16}/.test(content) ? JSON.parse(quoteLongIntegers(content)) : value;
  } catch (cause) {
    const onError = (code: number, _offset: number, _length: number, line: number, column: number): never => {
      const problem = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
      const location = `${content.includes('\n') ? `line ${line + 1}, ` : ''}column ${column + 1}`;
      throw new Error(`malformed JSON: ${problem} (${location})`, { cause });
    };
    visit(content, { onError }, { disallowComments: true });
    throw cause;
  }
}

function quoteLongIntegers(json: string): string {
  const parts: string[] = [];
  let copiedOffset = 0;
  const onLiteralValue = (value: unknown, offset: number, length: number): void => {
    const literal = json.slice(offset, offset + length);
    if (!/^-?\d+$/.test(literal) || Number.isSafeInteger(value)) return;
    parts.push(json.slice(copiedOffset, offset), `"${literal}"`);
    copiedOffset = offset + length;
  };
  visit(json, { onLiteralValue });
  return parts.join('') + json.slice(copiedOffset);
}
