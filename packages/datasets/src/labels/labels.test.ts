import * as fc from 'fast-check';
import { read } from '../../test/read.ts';
import { labelsOf } from './labels.ts';

/** A table in which each label has this many rows. */
function createTable(counts) {
  const labels = counts.split(', ').flatMap((entry) => {
    const [label, count = 1] = entry.split('×');
    return Array(Number(count)).fill(label);
  });
  return ['text,aspect,label', ...labels.map((label, index) => `tea ${index},tea,${label}`)].join('\n');
}

test.each([
  ['Positive, POS, neg, Neutral', 'negative, neutral, positive'],
  ['pos×200, neg×200, neutral', 'negative, neutral, positive'],
  ['pos×200, neg×200, mixed×2', 'negative, positive, mixed'],
  ['5×200, 4.0×50, 3×9, 2×3, 1', '1, 2, 3, 4, 5'],
  ['5 stars×200, 2 stars×9, 1 star', '1 star, 2 stars, 5 stars'],
  ['-1, 0, +1', '-1, 0, 1'],
  ['positiv×3, neutral, negativ×3', 'neutral, negativ, positiv'],
  ['Good×3, good, Bad', 'Bad, Good'],
  ['satisfied×200, unsatisfied×3', 'satisfied, unsatisfied'],
  ['好评×200, 差评×2', '好评, 差评'],
])('%s are the classes %s', async (counts, classes) => {
  expect(labelsOf(await read(createTable(counts))).join(', ')).toBe(classes);
});

test.each([
  [
    'positive×700, negative×710, postive',
    'row 1412: the polarity is "postive", which looks like a misspelling of "positive"',
  ],
  ['positive, nuetral×3', 'row 3: the polarity is "nuetral", which looks like a misspelling of "neutral"'],
  ['gut×30, schlecht×30, schlect×2', 'row 62: the polarity is "schlect"'],
  ['good×2, bad×2, bda', 'row 6: the polarity is "bda"'],
  ['pos, neg, meh', 'row 4: the polarity is "meh", which no other aspect has'],
  ['好评×60, 差评×60, 好平', 'row 122: the polarity is "好平"'],
  ['4×9, 5×9, 55', 'row 20: the polarity is "55", which is rare, and far from the other numbers'],
  ['4×9, 5×9, five', 'row 20: the polarity is "five"'],
])('%s has a typo, unless the labels are stated', async (counts, cause) => {
  await expect(read(createTable(counts))).rejects.toThrow(cause);
  await expect(read(createTable(counts))).rejects.toThrow('"labels"');
  const labels = counts.split(', ').map((entry) => entry.split('×')[0]);
  expect(labelsOf(await read(createTable(counts), { labels })).sort()).toEqual(labels.sort());
});

test('stated labels are the only ones, and name -1, 0 and 1 only beside a -1', async () => {
  const labels = ['negative', 'neutral', 'positive'];
  expect(labelsOf(await read(createTable('-1, 1'), { labels }))).toEqual(['negative', 'positive']);
  await expect(read(createTable('0, 1'), { labels })).rejects.toThrow('row 2: the polarity is "0"; expected negative');
});

test('rejects a column of free text as labels', async () => {
  const counts = Array.from({ length: 101 }, (_, index) => index).join(', ');
  await expect(read(createTable(counts))).rejects.toThrow('more than 100 different ones');
});

test('the order of the labels does not depend on the order of the sentences', () => {
  const order = ['negative', 'neutral', 'positive', '-2', '0.5', '9', '10', '9 stars', '10 stars', 'bad', 'Good'];
  const property = fc.property(fc.shuffledSubarray(order), (labels) => {
    const sentences = labels.map((polarity) => ({ aspects: [{ polarity }, { polarity }] }));
    expect(labelsOf(sentences)).toEqual(order.filter((label) => labels.includes(label)));
  });
  fc.assert(property, { seed: 1 });
});
