import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import jsTokens from 'js-tokens';
import { CHECKOUT_DIRECTORY } from '../../common/paths.ts';
import { splitLiterals } from './split-literals.ts';

/** The same result from a full tokenizer. */
function splitWithTokenizer(source) {
  const literals = [];
  let skeleton = '';
  for (const { type, value } of jsTokens(source)) {
    const flags = type === 'RegularExpressionLiteral' ? value.slice(value.lastIndexOf('/') + 1) : '';
    if (type.endsWith('LineComment')) skeleton += ' ';
    else if (!/String|Template|RegularExpression/.test(type)) skeleton += value;
    else skeleton += `"${literals.push(value.slice(0, value.length - flags.length)) - 1}"${flags}`;
  }
  return { skeleton, literals };
}

test.each([
  'a / b / c; a++ / 2; // /x/',
  "f(x) / 2 + '/'; return /['\"/]\\/*/g;",
  '`a ${{ b: `// ${c /* d */}` }.b} \\` $ {}`; {}',
  "'\\'// a'; \"/*\"; /** '\n` */",
])('agrees with a tokenizer on %j', (source) => {
  expect(splitLiterals(source)).toEqual(splitWithTokenizer(source));
});

test('agrees with a tokenizer on the built code', () => {
  const files = globSync(['packages/*/dist/**/*.js', 'apps/experiments/dist/{runs,common}/**/*.js'], {
    cwd: CHECKOUT_DIRECTORY,
    exclude: ['**/bin.js', '**/node_modules/**'],
  });
  const mismatches = files.filter((file) => {
    const source = readFileSync(join(CHECKOUT_DIRECTORY, file), 'utf8');
    return JSON.stringify(splitLiterals(source)) !== JSON.stringify(splitWithTokenizer(source));
  });
  expect(files.length).toBeGreaterThan(100);
  expect(mismatches).toEqual([]);
});
