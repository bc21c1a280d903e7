import { withLocation } from '@aspectgraph/messages';
import JSON5 from 'json5';

/** Parses a list of strings, numbers, lists and dictionaries as Python prints it, or as JSON. */
export function parseList(literal: string): unknown[] {
  return withLocation('malformed list of aspects', () => JSON5.parse<unknown[]>(literal));
}

// A quote ends a string only before a comma and another string, or before a closing bracket.
const STRING_OR_PARENTHESIS = /(['"])((?:\\.|[^\\])*?)(?:\1(?=\s*(?:,\s*['"[(]|,?\s*\]|,?\s*\)\s*[,\]]))|\\?$)|[()]/g;

/** Parses a list of Python tuples or lists. Strings may contain unescaped quotes, as in M-ABSA's `'Ray's'`. */
export function parseTupleList(literal: string): unknown[] {
  return parseList(
    literal.replace(STRING_OR_PARENTHESIS, (match, quote?: string, content = '') => {
      if (quote === undefined) return match === '(' ? '[' : ']';
      return `"${content.replace(/\\.|"/g, (escape: string) => (escape === '"' ? '\\"' : escape))}"`;
    }),
  );
}
