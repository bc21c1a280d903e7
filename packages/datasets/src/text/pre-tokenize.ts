import { SPACED, UNSPACED } from './scripts.ts';
import type { Word } from './sentence.ts';

const r = String.raw;

const INNER = r`(?:${SPACED}|[\p{M}\u00ad\u200c\u200d])`;
const END = `(?!${INNER})`;
const CLITIC = r`(?:n['’]t|['’](?:s|m|d|ll|re|ve))${END}`;
const STEM = `${SPACED}(?:(?!${CLITIC})${INNER})*`;
const EMOJI = r`\p{Extended_Pictographic}[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]*`;

// UD English EWT splits at hyphens, except after these.
const PREFIXES = 'anti|bi|co|counter|de|e|ex|inter|mid|mini|mis|multi|neo|non|over|post|pre|pro|re|semi|sub|un|vice|x';

// Only abbreviations that are not also words: "We checked in." and "I said no." end with a period.
const ABBREVIATIONS =
  'mrs?|ms|drs?|prof|st|jr|sr|vs|etc|approx|inc|corp|ltd|co|ave|blvd|rd|mt|ft|oz|lbs?|dept|ext|capt|sgt|gov|sen|' +
  'jan|feb|apr|aug|sept?|oct|nov|dec';

// The first matching rule applies. Any rule that can fail after a long run is bounded, which keeps the time linear.
const RULES = [
  r`(?:https?://|ftp://|mailto:|www\.)[^\s<>"]{0,2000}[\w/=#]`,
  r`\w[\w.+-]{0,63}@[a-z\d][\w.-]{0,250}[a-z\d]`,
  r`(?:[a-z\d]{1,63}\.){1,4}(?:com|org|net|edu|gov|html?|pdf|docx?|xlsx?|jpe?g|txt)${END}`,
  r`(?:[a-z]\.){2,8}(?:[a-z]${END})?|(?:${ABBREVIATIONS})\.(?![.!?])|(?<!\S)(?![ai])[a-z]\.(?= )`,
  r`(?<=${INNER})${CLITIC}|['’](?:s|\d\ds?)${END}`,
  r`(?:gon|wan)(?=na${END})|got(?=ta${END})|i(?=m${END})|(?:that|what|there)(?=s${END})|a(?=lot${END})`,
  r`(?:b/c|w/o|n/a)${END}|w/|[a-z]{1,2}&[a-z]${END}|c\+\+`,
  r`\d{3}-(?:\d{3}-)?\d{4}${END}|\d+(?:st|nd|rd|th|s)${END}|\d+(?:[.,:/]\d+)+`,
  r`\d+(?=(?:[ap]m|[kmgt]b|[mg]hz|k|[cm]m|mins?|hrs?|lbs?|oz)${END})`,
  r`(?:(?:${PREFIXES})-)?${STEM}(?:(?!${CLITIC})['’_]${STEM})*`,
  r`[:;=]['-]?(?:\)+|\(+|[dp/]${END})|<3${END}`,
  r`[.!?]+|-+|\*+|=+|_+|\++|\$+|~+|#+|<+|>+`,
  r`${EMOJI}(?:\u200d${EMOJI})*|\p{Regional_Indicator}{2}`,
  r`${UNSPACED}\p{M}*|\S\p{M}*`,
];

const PIECE = new RegExp(RULES.join('|'), 'giu');

/** Splits a text at whitespace, punctuation and clitics as UD English EWT does. Only whitespace is omitted. */
export function preTokenize(text: string): Word[] {
  return Array.from(text.matchAll(PIECE), ({ 0: piece, index }) => ({
    text: piece,
    start: index,
    end: index + piece.length,
  }));
}
