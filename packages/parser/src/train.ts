import type { WordVectors } from '@aspectgraph/encoders';
import { createRandom, crossEntropy, Embedding, variablesIn } from '@aspectgraph/nn';
import { trainAndSelect, type FitOptions, type Trainable } from '@aspectgraph/training';
import * as tf from '@tensorflow/tfjs-core';
import { rollup } from 'd3-array';
import { attachmentScores, type AttachmentScores } from './attachment.ts';
import { saveParser } from './checkpoint.ts';
import type { ParsedText } from './conllu.ts';
import { createFeaturizer, normalizeWord, getSpellingFeatures, type Features, type Vocabulary } from './features.ts';
import { createLayers, computeStates, computeScores, type Network, type Sizes } from './network.ts';
import { Parser } from './parser.ts';

export interface TrainParserOptions extends FitOptions {
  /** The initial word embeddings. */
  vectors: WordVectors;
  /** The output directory. */
  out: string;
  sizes?: Partial<Omit<Sizes, 'word'>>;
  onEpoch?: (epoch: number, development: AttachmentScores) => void;
}

export const DEFAULT_TRAINING_CONFIG = {
  epochs: 40,
  batchSize: 32,
  headLearningRate: 3e-3,
  learningRate: 1e-3,
  weightDecay: 0.03,
  warmup: 0.02,
};

// These keep a parser with 100-d vectors under 12 MB.
const DEFAULT_SIZES = { spelling: 64, units: 200, layers: 3, arc: 256, relation: 64 };
const MAX_WORD_COUNT = 23_000;
const MAX_SPELLING_COUNT = 6000;
/** A less frequent word keeps its pretrained vector, like the words that are not in the training data. */
const MIN_FREQUENCY = 3;

interface Targets {
  tags: number[];
  heads: number[];
  relations: number[];
}

/** Trains a parser on the active backend, and writes the epoch with the best LAS on `development` to `out`. */
export async function trainParser(
  { train, development }: Record<'train' | 'development', readonly ParsedText[]>,
  { vectors, out, sizes: sizeOverrides, onEpoch, ...options }: TrainParserOptions,
): Promise<{ bestEpoch: number }> {
  if (train.length === 0 || development.length === 0) throw new Error('A parser needs training and development trees.');
  const sizes = { ...DEFAULT_SIZES, ...sizeOverrides, word: vectors.dimension };
  const { vocabulary, frequentWords } = buildVocabulary(train, vectors);
  const network = {
    words: new Embedding(tf.tensor2d(vectors.lookup(vocabulary.words), [vocabulary.words.length, sizes.word])),
    layers: createLayers(sizes, vocabulary, createRandom(options.seed ?? 1, 'parser')),
  };
  const parser = new Parser(network, vocabulary);
  const featurize = createFeaturizer(vocabulary);
  const examples = train.map(({ words, tags, heads, relations }) => ({
    input: featurize(words.map((word) => word.text)),
    label: {
      tags: tags.map((tag) => vocabulary.tags.indexOf(tag)),
      heads,
      relations: relations.map((relation) => vocabulary.relations.indexOf(relation)),
    },
  }));

  function assess(epoch: number): Promise<AttachmentScores> {
    const scores = attachmentScores(parser, development);
    onEpoch?.(epoch, scores);
    return Promise.resolve(scores);
  }

  try {
    const selection = { assess, merit: ({ las }: AttachmentScores) => las };
    const model = createTrainable(network, frequentWords);
    const { bestEpoch } = await trainAndSelect(model, examples, selection, { ...DEFAULT_TRAINING_CONFIG, ...options });
    await saveParser(out, { network, sizes, vocabulary });
    return { bestEpoch };
  } finally {
    parser.dispose();
  }
}

function createTrainable(network: Network, frequentWords: number[]): Trainable<Features, Targets> {
  return {
    lengthOf: ({ words }) => words.length,
    parameterGroups: (_, { learningRate, headLearningRate, weightDecay }) => [
      { variables: [network.words.unfreeze(frequentWords)], learningRate, weightDecay: 0 },
      { variables: variablesIn(network.layers), learningRate: headLearningRate, weightDecay },
    ],
    loss: (batch, dropout) =>
      tf.tidy(() => {
        const inputs = batch.map(({ input }) => input);
        const lengths = inputs.map(({ words }) => words.length);
        const scores = computeScores(computeStates(inputs, network, dropout), lengths, network.layers, dropout);
        const getTargets = (part: keyof Targets): number[] => batch.flatMap(({ label }) => label[part]);
        const losses = tf.concat([
          crossEntropy(scores.arcs, getTargets('heads')),
          crossEntropy(scores.relations(batch.map(({ label }) => label.heads)), getTargets('relations')),
          crossEntropy(scores.tags, getTargets('tags')),
        ]);
        return tf.div(tf.sum(losses), batch.length);
      }),
  };
}

/** The words are the treebank's frequent ones, then the most frequent pretrained ones up to `MAX_WORD_COUNT`. */
function buildVocabulary(
  train: readonly ParsedText[],
  vectors: WordVectors,
): { vocabulary: Vocabulary; frequentWords: number[] } {
  const forms = train.flatMap(({ words }) => words.map((word) => word.text));
  const listByFrequency = (items: string[], minCount: number): string[] =>
    [...rollup(items, ({ length }) => length, String)]
      .filter(([, count]) => count >= minCount)
      .sort(([, a], [, b]) => b - a)
      .map(([item]) => item);

  const frequent = listByFrequency(forms.map(normalizeWord), MIN_FREQUENCY).slice(0, MAX_WORD_COUNT - 1);
  const pretrained = vectors.words.filter((word) => word === normalizeWord(word));
  return {
    vocabulary: {
      words: [...new Set(['', ...frequent, ...pretrained])].slice(0, MAX_WORD_COUNT),
      spellings: ['', ...listByFrequency(forms.flatMap(getSpellingFeatures), MIN_FREQUENCY)].slice(
        0,
        MAX_SPELLING_COUNT,
      ),
      tags: listByFrequency(
        train.flatMap(({ tags }) => tags),
        1,
      ),
      relations: listByFrequency(
        train.flatMap(({ relations }) => relations),
        1,
      ),
    },
    frequentWords: frequent.map((_, index) => index + 1),
  };
}
