const SCRIPTS = ['Han', 'Hiragana', 'Katakana', 'Thai', 'Lao', 'Khmer', 'Myanmar'];

/** A pattern for a character of a script that is written without spaces. U+30FC lengthens a Japanese vowel. */
export const UNSPACED = `[${SCRIPTS.map((script) => `\\p{Script=${script}}`).join('')}\\u30fc]`;

/** A pattern for a letter or digit of any other script. */
export const SPACED = `(?:(?!${UNSPACED})[\\p{L}\\p{N}])`;
