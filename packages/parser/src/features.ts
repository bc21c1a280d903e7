import { rememberByWord } from '@aspectgraph/encoders/by-word';

/** Each list gives the rows of an embedding table or the classes of an output layer. */
export interface Vocabulary {
  /** Normalized words. Index 0 is the unknown word. */
  words: string[];
  /** Spelling features. Index 0 marks the root. */
  spellings: string[];
  tags: string[];
  relations: string[];
}

/** The network's input for one sentence: the root, then the words. */
export interface Features {
  words: number[];
  /** The IDs of each position's in-vocabulary spelling features. */
  spellings: number[][];
}

const PREFIX_LENGTHS = [1, 2, 3];
const SUFFIX_LENGTHS = [1, 2, 3, 4];
const MAX_SHAPE_LENGTH = 8;

/** Converts to lowercase and ASCII quotes, and replaces every digit with 0. */
export function normalizeWord(word: string): string {
  return word.toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/\d/g, '0');
}

/** Returns the prefixes, suffixes and shape, such as `Xx` for "Paris". They are an unknown word's only features. */
export function getSpellingFeatures(word: string): string[] {
  const form = normalizeWord(word);
  const shape = word
    .replace(/\p{Ll}+/gu, 'x')
    .replace(/\p{Lu}+/gu, 'X')
    .replace(/\d+/g, '0')
    .replace(/(.)\1+/gu, '$1');
  return [
    `=${shape.slice(0, MAX_SHAPE_LENGTH)}`,
    ...PREFIX_LENGTHS.filter((length) => length <= form.length).map((length) => `<${form.slice(0, length)}`),
    ...SUFFIX_LENGTHS.filter((length) => length <= form.length).map((length) => `>${form.slice(-length)}`),
  ];
}

export function createFeaturizer({ words, spellings }: Vocabulary): (sentence: readonly string[]) => Features {
  const [wordIds, spellingIds] = [words, spellings].map((list) => new Map(list.map((item, id) => [item, id])));
  const getIds = rememberByWord((word) => ({
    word: wordIds.get(normalizeWord(word)) ?? 0,
    spellings: getSpellingFeatures(word)
      .map((item) => spellingIds.get(item))
      .filter((id) => id !== undefined),
  }));
  return (sentence) => {
    const positions = [{ word: 0, spellings: [0] }, ...sentence.map(getIds)];
    return { words: positions.map(({ word }) => word), spellings: positions.map((position) => position.spellings) };
  };
}
