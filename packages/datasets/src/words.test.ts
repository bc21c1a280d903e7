import * as fc from 'fast-check';
import { splitSentences, splitWords } from './words.ts';

const getWordTexts = (text) => splitWords(text).map((word) => word.text);
const getSentenceTexts = (text) => splitSentences(text).map(({ start, end }) => text.slice(start, end));

test.each([
  ["I don't, can't and WON'T; it's Bo's.", "I do n't , ca n't and WO N'T ; it 's Bo 's ."],
  ['I don’t think they’ll mind', 'I do n’t think they ’ll mind'],
  ['Im gonna go, I cannot wait, dont ask', 'I m gon na go , I can not wait , do nt ask'],
  ['A well-made, non-stick pan (16GB/$4.50)!!!', 'A well - made , non-stick pan ( 16 GB / $ 4.50 ) !!!'],
  ["Dr. O'Neil, e.g. at 5:30 p.m. :)", "Dr. O'Neil , e.g. at 5:30 p.m. :)"],
  ['See https://example.com/a-b?c=1, or a@example.com.', 'See https://example.com/a-b?c=1 , or a@example.com .'],
  [' \u00a0Łódź\tcafe\u0301\r\nпицца👍🏽👨‍👩‍👧🇫🇷', 'Łódź cafe\u0301 пицца 👍🏽 👨‍👩‍👧 🇫🇷'],
  ['电池ok。', '电 池 ok 。'],
  ['constructor __proto__', 'constructor __ proto __'],
])('the words of %j', (text, expected) => {
  expect(getWordTexts(text)).toEqual(expected.split(' '));
});

test.each([
  [['We checked in.', ' ', 'Mr. Lee said "no."', ' ', 'Why?!', ' ', '(Rude.)', ' ', 'never again']],
  [['Great food.', '', 'Bad service...', ' ', 'Oh well... fine']],
  [['Pros', '\r\n\r\n', 'light and\r\nfast', '\n', 'Cons', '\n \n', 'loud']],
  [['电池很好。', '', '屏幕太暗！']],
])('the sentences of %j', (parts) => {
  expect(getSentenceTexts(parts.join(''))).toEqual(parts.filter((part) => part.trim() !== ''));
});

test.each(['', ' \t\r\n\u00a0\u3000'])('blank text %j has nothing', (text) => {
  expect([splitWords(text), splitSentences(text)]).toEqual([[], []]);
});

test('every character but whitespace is in exactly one word, and every word in one sentence', () => {
  const unit = fc.oneof(
    fc.constantFrom(
      ...' \t\r\n\u00a0\ufeff\u200b\u0301.!?\'’"-@/:ſKİ中😀',
      '\ud83d',
      'do',
      "n't",
      'cannot',
      'Mr',
      'U.S.',
    ),
    fc.string({ unit: 'binary', maxLength: 2 }),
    fc.string({ maxLength: 3 }),
  );
  const property = fc.property(fc.string({ unit, maxLength: 40, size: 'max' }), (text) => {
    let end = 0;
    for (const sentence of splitSentences(text)) {
      expect([sentence.start, sentence.end]).toEqual([sentence.words[0].start, sentence.words.at(-1).end]);
      for (const word of sentence.words) {
        expect(word.start).toBeGreaterThanOrEqual(end);
        expect(text.slice(end, word.start).trim()).toBe('');
        expect(text.slice(word.start, word.end)).toBe(word.text);
        expect(word.text).toMatch(/^\S+$/);
        end = word.end;
      }
    }
    expect(text.slice(end).trim()).toBe('');
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each(['a', '!', 'a.', '//a', "a'", 'a@'])('a long run of %j loses nothing', (unit) => {
  const text = unit.repeat(20_000);
  expect(getWordTexts(text).join('')).toBe(text);
});

test('rejects more than a million characters', () => {
  expect(() => splitWords('a'.repeat(1_000_001))).toThrow('1000001 characters, and the limit is 1000000');
});
