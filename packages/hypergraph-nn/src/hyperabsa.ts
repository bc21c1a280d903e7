import { adaptiveCutoff, cutTree, flatClusters, pointsFromGram } from '@aspectgraph/clustering-cutoff';
import type { Cutoff, Merge } from '@aspectgraph/clustering-cutoff';
import type { Encoder, Encoding } from '@aspectgraph/encoders';
import { createLinear, createRandom, crossEntropy, fullPrecision, noDropout } from '@aspectgraph/nn';
import { readTogether, variablesIn } from '@aspectgraph/nn';
import type { Dropout, Linear, ParameterGroup, SeededRandom } from '@aspectgraph/nn';
import { DisposalGuard } from '@aspectgraph/nn/disposal';
import { createParameterGroups, type Example, type Model, type TrainingConfig } from '@aspectgraph/training';
import * as tf from '@tensorflow/tfjs-core';
import { z } from 'zod';
import { createHyperedgeAttention, applyHyperedgeAttention, type HyperedgeAttention } from './hyperedge-attention.ts';
import { buildDendrogram, computeGram, createHypergraph, computeNodeCosines, type Hypergraph } from './hypergraph.ts';
import { LearnedCutoff, type CutoffParameters, type Perturbation } from './learned-cutoff.ts';
import { createNodeSelector } from './nodes.ts';
import { hyperAbsaSettings } from './settings.ts';

const optionsSchema = hyperAbsaSettings
  .extend({ classes: z.int().min(2).default(3), seed: z.int().default(1) })
  .strict();

export type HyperAbsaOptions = z.input<typeof optionsSchema>;

export interface Clustering extends Cutoff {
  merges: Merge[];
  hyperedges: Hypergraph;
}

/** An input's hypergraph under any clusterer. */
export interface Grouping {
  hyperedges: Hypergraph;
  /** The cosines between the nodes, which are the tokens that have a hyperedge. */
  cosines: number[][];
  /** The nodes' dendrogram and its cut, if the clusterer is hierarchical. */
  tree?: Cutoff & { merges: Merge[] };
}

/** HyperABSA (Kashyap et al., arXiv 2511.14142): attention over hyperedges that are clusters of the encoder's tokens. */
export class HyperAbsa implements Model<Encoding> {
  /** The trainable weights, excluding the encoder's, ρ and λ. */
  readonly weights: { attention: HyperedgeAttention; classifier: Linear };
  readonly randomStreams: readonly SeededRandom[];
  readonly #encoder: Encoder;
  readonly #settings: z.output<typeof optionsSchema>;
  readonly #learnedCutoff: LearnedCutoff | undefined;
  readonly #selectNodes: (input: Encoding) => number[];
  readonly #disposal = new DisposalGuard('The model');

  /** Takes ownership of the encoder. */
  constructor(encoder: Encoder, options: HyperAbsaOptions = {}) {
    const parsed = optionsSchema.safeParse(options);
    if (!parsed.success) throw new Error(`Invalid HyperABSA settings:\n${z.prettifyError(parsed.error)}`);
    const { heads, classes, seed, clusterer, omit, learnCutoff } = (this.#settings = parsed.data);
    const { hiddenSize } = encoder.config;
    const random = createRandom(seed, 'head');
    this.#encoder = encoder;
    this.#selectNodes = createNodeSelector(encoder.tokenizer, omit);
    this.weights = {
      attention: createHyperedgeAttention(hiddenSize, heads, random),
      classifier: createLinear(hiddenSize, classes, random),
    };
    const learnsCutoff = learnCutoff && clusterer === 'hierarchical';
    const cutoffRandom = createRandom(seed, 'cutoff');
    this.randomStreams = [cutoffRandom];
    this.#learnedCutoff = learnsCutoff ? new LearnedCutoff(parsed.data, cutoffRandom) : undefined;
  }

  /** The model's input: the sentence and the aspect term as a pair. */
  encode(text: string, term: string): Encoding {
    return this.#encoder.encode(text, term);
  }

  lengthOf({ ids }: Encoding): number {
    return ids.length;
  }

  /** The current ρ and λ. */
  learned(): CutoffParameters {
    this.#disposal.assertNotDisposed();
    return this.#getCutoff();
  }

  logits(inputs: readonly Encoding[]): tf.Tensor2D {
    this.#disposal.assertNotDisposed();
    return tf.tidy(() => this.#classify(inputs, this.#encoder.forward(inputs), { dropout: noDropout }).logits);
  }

  /** The dendrogram of `input`'s tokens, its threshold, and each token's hyperedge. */
  clustering(input: Encoding): Clustering {
    const { clusterer, omit } = this.#settings;
    const [{ hyperedges, tree }] = this.groupings([input]);
    if (tree && omit === 'none') return { ...tree, hyperedges };
    throw new Error(`A model with clusterer=${clusterer} and omit=${omit} has no dendrogram of all its tokens.`);
  }

  /** The hypergraphs of one batch of inputs. Without a clusterer, each node is a singleton. */
  groupings(inputs: readonly Encoding[]): Grouping[] {
    this.#disposal.assertNotDisposed();
    const tokens = tf.tidy(() => this.#encoder.forward(inputs));
    try {
      return this.#group(inputs, tokens).cuts[0];
    } finally {
      tokens.dispose();
    }
  }

  /** Eq. 11's cross-entropy. Its ℓ₂ term is the optimizer's weight decay. */
  loss(batch: readonly Example<Encoding>[], dropout: Dropout): tf.Scalar {
    this.#disposal.assertNotDisposed();
    const inputs = batch.map(({ input }) => input);
    const labels = batch.map(({ label }) => label);
    return tf.tidy(() => {
      const tokens = this.#encoder.forward(inputs, dropout);
      const { logits, perturbation } = this.#classify(inputs, tokens, { dropout, perturbs: true });
      const losses = crossEntropy(logits, perturbation ? [...labels, ...labels] : labels);
      const mean = tf.mean<tf.Scalar>(losses);
      if (!perturbation) return mean;
      const [plus, minus] = tf.split<tf.Tensor1D>(losses, 2);
      return tf.add(mean, perturbation.surrogate(plus, minus));
    });
  }

  parameterGroups(trainingInputs: readonly Encoding[], config: TrainingConfig): ParameterGroup[] {
    this.#disposal.assertNotDisposed();
    const pretrained = this.#encoder.trainableVariables(trainingInputs);
    const head = this.#settings.clusterer === 'none' ? this.weights.classifier : this.weights;
    return [
      ...createParameterGroups({ pretrained, head: variablesIn(head) }, config),
      ...(this.#learnedCutoff ? [this.#learnedCutoff.parameterGroup] : []),
    ];
  }

  dispose(): void {
    this.#disposal.dispose(() => {
      this.#encoder.dispose();
      this.#learnedCutoff?.dispose();
      tf.dispose(variablesIn(this.weights));
    });
  }

  /** From the encoder's `tokens` (§3.1), the logits under each cut in turn: [cuts · B, classes]. */
  #classify(
    inputs: readonly Encoding[],
    tokens: tf.Tensor3D,
    { dropout, perturbs }: { dropout: Dropout; perturbs?: boolean },
  ): { logits: tf.Tensor2D; perturbation?: Perturbation } {
    const settings = this.#settings;
    const { attention, classifier } = this.weights;

    const grouped = settings.clusterer === 'none' ? undefined : this.#group(inputs, tokens, perturbs); // §3.2, §3.3
    const hypergraphs = grouped?.cuts.map((cut) => cut.map(({ hyperedges }) => hyperedges));
    const pooled = hypergraphs
      ? applyHyperedgeAttention(dropout(tokens, settings.dropout), hypergraphs, attention) // §3.4
      : [poolNodes(dropout(tokens, settings.dropout), inputs.map(this.#selectNodes))];

    // All cuts share one dropout mask, so that their losses differ by the cut alone.
    const mask = dropout(tf.fill(pooled[0].shape, 1), settings.dropout);
    // Not nn's linear layer, which may compute in bfloat16: that would round away the difference between two cuts.
    const scores = pooled.map((graph) => tf.matMul<tf.Tensor2D>(tf.mul(graph, mask), classifier.weight));
    return { logits: tf.add(tf.concat(scores), classifier.bias), perturbation: grouped?.perturbation };
  }

  /** Each sequence's hypergraph under each cut. There are two cuts if a learned cutoff is perturbed, and otherwise one. */
  #group(
    inputs: readonly Encoding[],
    tokens: tf.Tensor3D,
    perturbs = false,
  ): { cuts: Grouping[][]; perturbation?: Perturbation } {
    const { clusterer, cutoff: variant, seed } = this.#settings;
    const nodes = inputs.map(this.#selectNodes);
    const gram = computeGram(tokens);
    const [products, theta] = readTogether(this.#learnedCutoff ? [gram, this.#learnedCutoff.theta] : [gram]);
    gram.dispose();
    const cosines = computeNodeCosines(products, nodes);
    const createGrouping = (clusters: number[], row: number): Grouping => ({
      hyperedges: createHypergraph(clusters, nodes[row], this.lengthOf(inputs[row])),
      cosines: cosines[row],
    });
    if (clusterer === 'none')
      return { cuts: [nodes.map((positions, row) => createGrouping([...positions.keys()], row))] };
    if (clusterer !== 'hierarchical') {
      // Seeded by the input, so that its hypergraph depends neither on its batch nor on earlier inputs.
      const clusters = inputs.map(({ ids }, row) =>
        flatClusters(pointsFromGram(cosines[row]), {
          method: clusterer,
          seed: `${seed}/${ids.join()}`,
          dimensions: tokens.shape[2],
        }),
      );
      return { cuts: [clusters.map(createGrouping)] };
    }
    const trees = cosines.map((matrix) => buildDendrogram(matrix, this.#settings));
    const perturbation = perturbs ? this.#learnedCutoff?.perturb(inputs.length, theta) : undefined;
    const cuts = (perturbation?.sides ?? [inputs.map(() => this.#getCutoff(theta))]).map((parameters) =>
      trees.map((merges, row) => {
        const cutoff = adaptiveCutoff(merges, { ...parameters[row], variant });
        return { ...createGrouping(cutTree(merges, cutoff.threshold), row), tree: { ...cutoff, merges } };
      }),
    );
    return { cuts, perturbation };
  }

  #getCutoff(theta?: Float32Array): CutoffParameters {
    return this.#learnedCutoff?.getParameters(theta) ?? { rho: this.#settings.rho, lambda: this.#settings.lambda };
  }
}

/** The mean of each sequence's nodes: [B, L, D] to [B, D]. */
function poolNodes(tokens: tf.Tensor3D, nodes: readonly number[][]): tf.Tensor2D {
  const [batchSize, length, hiddenSize] = tokens.shape;
  const nodeWeights = new Float32Array(batchSize * length);
  nodes.forEach((positions, row) => {
    for (const position of positions) nodeWeights[row * length + position] = 1 / positions.length;
  });
  return tf.reshape(tf.matMul(tf.tensor(nodeWeights, [batchSize, 1, length]), fullPrecision(tokens)), [
    batchSize,
    hiddenSize,
  ]);
}
