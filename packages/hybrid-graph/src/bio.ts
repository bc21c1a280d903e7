import type { WordSpan } from './parsed-sentence.ts';

/** The class index of each BIO tag. A trained model's weights fix the numbering. */
export type BioTagIds = Record<'outside' | 'begin' | 'inside', number>;

/** Returns the BIO tag of each of `wordCount` words. The first word of every span is `begin`, even inside another span. */
export function encodeBioTags(wordCount: number, spans: readonly WordSpan[], tagIds: BioTagIds): number[] {
  const tags = new Array<number>(wordCount).fill(tagIds.outside);
  for (const { from, to } of spans) tags.fill(tagIds.inside, from, to);
  for (const { from } of spans) tags[from] = tagIds.begin;
  return tags;
}
