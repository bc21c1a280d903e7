import type { Dataset, Sentence, Tree } from '@aspectgraph/datasets';
import type { TreesFile } from '../resources.ts';

/** Whether every sentence of every split has a tree. */
export function hasTrees({ train, validation = [], test }: Dataset): boolean {
  return [train, validation, test].every((sentences) => sentences.every(({ tree }) => tree));
}

/** Returns the effective value of the `trees` setting: `corpus` falls back to `parser` for a corpus without trees. */
export function resolveTreeSource(requested: string, corpusHasTrees: boolean): string {
  return requested === 'corpus' && !corpusHasTrees ? 'parser' : requested;
}

/** Returns `dataset` with new trees. `getTrees` returns one for each sentence of a split. */
export function replaceTrees(
  dataset: Dataset,
  getTrees: (sentences: Sentence<string>[], split: string) => Tree[],
): Dataset {
  const replaceInSplit = (sentences: Sentence<string>[], split: string): Sentence<string>[] =>
    getTrees(sentences, split).map((tree, index) => ({ ...sentences[index], tree }));
  return {
    ...dataset,
    train: replaceInSplit(dataset.train, 'training'),
    validation: dataset.validation && replaceInSplit(dataset.validation, 'validation'),
    test: replaceInSplit(dataset.test, 'test'),
  };
}

/** Assigns each sentence the file's tree with the same text. Whitespace is ignored, since parsers trim and add it. */
export function matchTrees(dataset: Dataset, { name, trees }: TreesFile): Dataset {
  const treesByText = new Map(trees.map((tree) => [stripWhitespace(tree.text), tree]));
  return replaceTrees(dataset, (sentences, split) =>
    sentences.map(({ text }, index) => {
      const tree = treesByText.get(stripWhitespace(text));
      if (!tree) {
        throw new Error(
          `${name} has no tree for sentence ${index + 1} of ${dataset.name}'s ${split} split, ${JSON.stringify(text)}. ` +
            'It must contain every sentence of every split, each as one block with the same text.',
        );
      }
      const positions = Array.from(text.matchAll(/\S/g), (match) => match.index);
      const countNonWhitespace = (offset: number): number => stripWhitespace(tree.text.slice(0, offset)).length;
      const words = tree.words.map((word) => ({
        text: word.text,
        start: positions[countNonWhitespace(word.start)],
        end: positions[countNonWhitespace(word.end) - 1] + 1,
      }));
      return { words, heads: tree.heads, relations: tree.relations };
    }),
  );
}

function stripWhitespace(text: string): string {
  return text.replace(/\s/g, '');
}
