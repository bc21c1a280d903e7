import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { wordSpan, type Sentence, type Tree } from '@aspectgraph/datasets';
import { range, sum } from 'd3-array';

/** Writes a train.json that every side reads, in which each text is `joined` sentences with their trees. */
export async function writeTexts(
  directory: string,
  sentences: readonly Sentence<string>[],
  sentencesPerText: number,
): Promise<void> {
  const records = range(0, sentences.length - sentencesPerText + 1, sentencesPerText).map((first) => {
    const record = { token: [] as string[], head: [] as number[], deprel: [] as string[], aspects: [] as object[] };
    for (const { tree, aspects } of sentences.slice(first, first + sentencesPerText)) {
      const { words, heads, relations } = tree as Tree;
      const before = record.token.length;
      record.token.push(...words.map(({ text }) => text));
      record.head.push(...heads.map((head) => head && head + before));
      record.deprel.push(...relations);
      for (const aspect of aspects) {
        const { from, to } = wordSpan(words, aspect);
        const term = words.slice(from, to).map(({ text }) => text);
        record.aspects.push({ term, from: from + before, to: to + before, polarity: aspect.polarity });
      }
    }
    return record;
  });
  await mkdir(directory, { recursive: true });
  await writeFile(join(directory, 'train.json'), JSON.stringify(records));
}

/** Writes `count` reviews with their aspects as JSON Lines, repeating the sentences, and returns how many aspects. */
export async function writeReviews(
  file: string,
  sentences: readonly Sentence<string>[],
  count: number,
): Promise<number> {
  const reviews = range(count).map((index) => {
    const { text, aspects } = sentences[index % sentences.length];
    return { text, aspects: aspects.map(({ term, start, end }) => ({ term, start, end })) };
  });
  await writeFile(file, reviews.map((review) => `${JSON.stringify(review)}\n`).join(''));
  return sum(reviews, ({ aspects }) => aspects.length);
}
