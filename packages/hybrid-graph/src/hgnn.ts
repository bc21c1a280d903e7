import { wordStates, type Encoder, type WordEncoding, type WordVectors } from '@aspectgraph/encoders';
import { biLstm, createBiLstm, createLinear, createRandom, crossEntropy, gatherRows, linear } from '@aspectgraph/nn';
import { BLANK, noDropout, segmentMean, createUniformVariable, variablesIn } from '@aspectgraph/nn';
import type { BiLstm, Dropout, Linear, ParameterGroup } from '@aspectgraph/nn';
import { DisposalGuard } from '@aspectgraph/nn/disposal';
import { createParameterGroups, type Example, type Model, type TrainingConfig } from '@aspectgraph/training';
import * as tf from '@tensorflow/tfjs-core';
import { z } from 'zod';
import { encodeBioTags } from './bio.ts';
import { createGraphLayer, applyGraphLayer, type GraphLayer } from './graph-layer.ts';
import { ADJACENT, buildHybridGraph, INTERVAL, type HybridGraph } from './graph.ts';
import { computeGraphReceptiveField, routeLayer } from './messages.ts';
import { checkClassifiable, type ParsedSentence } from './parsed-sentence.ts';
import { getLayerMessages, type Message, type ReceptiveField } from './receptive-field.ts';
import { hgnnSettings } from './settings.ts';

const optionsSchema = hgnnSettings
  .extend({
    /** The dependency types that get their own embedding. All others share one. */
    relations: z.array(z.string()),
    classes: z.int().min(2).default(3),
    seed: z.int().default(1),
    /** Initializes the weights to zero, which is faster if they are about to be restored. */
    blank: z.boolean().default(false),
  })
  .strict();

export type HgnnOptions = z.input<typeof optionsSchema>;

/** A sentence with all its aspects, ready for the model. */
export interface HgnnInput {
  words: readonly string[];
  /** Absent without an encoder. */
  subwords?: WordEncoding;
  /** Each word's BIO tag. */
  tags: number[];
  graph: HybridGraph;
  receptiveField: ReceptiveField;
}

export interface HgnnWeights {
  tags: tf.Tensor;
  lstm: BiLstm;
  edgeTypes: tf.Tensor;
  layers: GraphLayer[];
  classifier: Linear;
}

/** A message between two nodes of the hybrid graph, with its α. */
export type WeightedMessage = Message & { weight: number };

const TAG_IDS = { outside: 0, inside: 1, begin: 2 };
/** §4.1: tag and type embeddings are initialized uniformly within this bound. */
const EMBEDDING_INIT_BOUND = 0.01;

/** HGNN, or with an encoder HGNN-BERT: all of a sentence's aspects are classified in one pass over its hybrid graph. */
export class Hgnn implements Model<HgnnInput, readonly number[]> {
  /** The trainable weights, excluding the encoder's. */
  readonly weights: HgnnWeights;
  readonly #vectors: WordVectors;
  readonly #encoder: Encoder | undefined;
  readonly #settings: z.output<typeof optionsSchema>;
  readonly #typeRows: Map<string, number>;
  readonly #disposal = new DisposalGuard('The model');

  /** Takes ownership of the word vectors and the encoder. */
  constructor({ vectors, encoder }: { vectors: WordVectors; encoder?: Encoder }, options: HgnnOptions) {
    const parsed = optionsSchema.safeParse(options);
    if (!parsed.success) throw new Error(`Invalid HGNN settings:\n${z.prettifyError(parsed.error)}`);
    const settings = (this.#settings = parsed.data);
    const random = settings.blank ? BLANK : createRandom(settings.seed, 'head');
    const types = [...new Set([ADJACENT, INTERVAL, ...settings.relations.toSorted()])];
    const nodeSize = 2 * settings.lstmWidth;
    this.#vectors = vectors;
    this.#encoder = encoder;
    this.#typeRows = new Map(types.map((type, index) => [type, index + 1]));
    this.weights = {
      tags: createUniformVariable([3, settings.tagWidth], EMBEDDING_INIT_BOUND, random),
      lstm: createBiLstm(
        vectors.dimension + (encoder?.config.hiddenSize ?? 0) + settings.tagWidth,
        settings.lstmWidth,
        random,
      ),
      classifier: createLinear(nodeSize, settings.classes, random),
      edgeTypes: createUniformVariable([types.length + 1, settings.edgeWidth], EMBEDDING_INIT_BOUND, random),
      layers: Array.from({ length: settings.layers }, () => createGraphLayer(nodeSize, settings, random)),
    };
  }

  /** The model's input. Throws for an invalid tree, a span outside the sentence, or no aspects. */
  encode({ words, ...sentence }: ParsedSentence & { words: readonly string[] }): HgnnInput {
    checkClassifiable(words, sentence);
    const graph = buildHybridGraph(sentence);
    return {
      words,
      subwords: this.#encoder?.encodeWords(words),
      tags: encodeBioTags(words.length, sentence.aspects, TAG_IDS),
      graph,
      receptiveField: computeGraphReceptiveField(graph, this.#settings),
    };
  }

  lengthOf({ words, subwords }: HgnnInput): number {
    return (subwords?.ids ?? words).length;
  }

  labelCount({ receptiveField }: HgnnInput): number {
    return receptiveField.sizes[this.#settings.layers];
  }

  /** A row for each aspect. `context` replaces the encoder's forward pass, if the caller already has the inputs' `wordStates`. */
  logits(inputs: readonly HgnnInput[], context?: tf.Tensor2D): tf.Tensor2D {
    this.#disposal.assertNotDisposed();
    return tf.tidy(() => this.#forward(inputs, noDropout, context).logits);
  }

  /** Eq. 5: the cross-entropy summed over a sentence's aspects, and averaged over the sentences. */
  loss(batch: readonly Example<HgnnInput, readonly number[]>[], dropout: Dropout, context?: tf.Tensor2D): tf.Scalar {
    this.#disposal.assertNotDisposed();
    const invalid = batch.find(({ input, label }) => label.length !== this.labelCount(input));
    if (invalid)
      throw new Error(`A sentence has ${this.labelCount(invalid.input)} aspects and ${invalid.label.length} labels.`);
    const inputs = batch.map(({ input }) => input);
    const labels = batch.flatMap(({ label }) => label);
    return tf.tidy(() =>
      tf.div(tf.sum(crossEntropy(this.#forward(inputs, dropout, context).logits, labels)), batch.length),
    );
  }

  /** For each input and layer, the messages that can reach an aspect. The weights of one target's messages sum to 1. */
  attention(inputs: readonly HgnnInput[]): WeightedMessage[][][] {
    this.#disposal.assertNotDisposed();
    return inputs.map((input) => {
      const { order } = input.receptiveField;
      const weights = tf.tidy(() => this.#forward([input], noDropout).weights.map((alpha) => alpha?.dataSync() ?? []));
      return weights.map((alpha, layer) =>
        getLayerMessages(input.receptiveField, layer).map(({ source, target, type }, index) => ({
          source: order[source],
          target: order[target],
          type,
          weight: alpha[index],
        })),
      );
    });
  }

  parameterGroups(trainingInputs: readonly HgnnInput[], config: TrainingConfig): ParameterGroup[] {
    this.#disposal.assertNotDisposed();
    const pretrained = this.#encoder?.trainableVariables(trainingInputs.flatMap(({ subwords }) => subwords ?? []));
    return createParameterGroups({ pretrained, head: variablesIn(this.weights) }, config);
  }

  dispose(): void {
    this.#disposal.dispose(() => {
      this.#vectors.dispose();
      this.#encoder?.dispose();
      tf.dispose(variablesIn(this.weights));
    });
  }

  #forward(
    inputs: readonly HgnnInput[],
    dropout: Dropout,
    context = this.#encodeContext(inputs, dropout),
  ): { logits: tf.Tensor2D; weights: (tf.Tensor2D | undefined)[] } {
    const { tags, lstm, edgeTypes, layers, classifier } = this.weights;
    const words = inputs.flatMap((input) => input.words);
    const lengths = inputs.map((input) => input.words.length);
    const receptiveFields = inputs.map(({ receptiveField }) => receptiveField);

    const glove = tf.tensor2d(this.#vectors.lookup(words), [words.length, this.#vectors.dimension]);
    const bio = gatherRows(
      tags,
      inputs.flatMap((input) => input.tags),
    );
    const embedded = tf.concat(context ? [glove, context, bio] : [glove, bio], 1); // Eq. 1
    const states = biLstm(dropout(embedded, this.#settings.dropout), lengths, lstm); // Eq. 2
    let nodes = poolNodeStates(states, inputs);
    const weights = layers.map((layer, index) => {
      const routes = routeLayer(receptiveFields, index, (type) => this.#typeRows.get(type) ?? 0);
      const result = applyGraphLayer(nodes, routes, edgeTypes, layer); // Eq. 3
      nodes = result.nodes;
      return result.weights;
    });
    return { logits: linear(nodes, classifier), weights }; // Eq. 4
  }

  #encodeContext(inputs: readonly HgnnInput[], dropout: Dropout): tf.Tensor2D | undefined {
    const batch = inputs.flatMap(({ subwords }) => subwords ?? []);
    return this.#encoder && wordStates(this.#encoder.forward(batch, dropout), batch);
  }
}

/** §3.1: each node that the first layer reads, as the mean of its words' states. */
function poolNodeStates(states: tf.Tensor2D, inputs: readonly HgnnInput[]): tf.Tensor2D {
  const rows: number[] = [];
  const segmentIds: number[] = [];
  let [wordOffset, nodeCount] = [0, 0];
  for (const { graph, receptiveField, tags } of inputs) {
    for (const node of receptiveField.order) {
      for (const word of graph.nodes[node].words) {
        rows.push(wordOffset + word);
        segmentIds.push(nodeCount);
      }
      nodeCount++;
    }
    wordOffset += tags.length;
  }
  return segmentMean(gatherRows(states, rows), segmentIds, nodeCount);
}
