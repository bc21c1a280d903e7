import { createLinear, fullPrecision, leakyRelu, linear, MASKED, softmax, sumAxis, toVariable } from '@aspectgraph/nn';
import type { Linear, Random } from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';
import type { Hypergraph } from './hypergraph.ts';

// B sequences, L tokens, E hyperedges, H heads, D features.

export interface HyperedgeAttention {
  /** Every head's W₁, concatenated: D → D. */
  project: Linear;
  /** Each head's scoring vector a: [H, 1, D/H]. */
  context: tf.Tensor;
}

const NEGATIVE_SLOPE = 0.2;
const CONTEXT_SCALE = 0.02;

export function createHyperedgeAttention(hiddenSize: number, headCount: number, random: Random): HyperedgeAttention {
  if (hiddenSize % headCount !== 0)
    throw new RangeError(`heads must divide the encoder's hidden size, ${hiddenSize}, but is ${headCount}.`);
  return {
    project: createLinear(hiddenSize, hiddenSize, random),
    context: toVariable(() => tf.rand([headCount, 1, hiddenSize / headCount], () => CONTEXT_SCALE * random.normal())),
  };
}

/**
 * HyperABSA Eq. 7–9 and the mean over hyperedges, read as HyperGAT (Ding et al., 2020). For each head:
 *
 *     vᵢ = xᵢ W₁        Aₑᵢ = softmax over i ∈ e of a · LeakyReLU(vᵢ)        Eₑ = Σᵢ Aₑᵢ vᵢ        Ē = meanₑ Eₑ
 *
 * `tokens` is [B, L, D], and each of `cuts` has a hypergraph for every sequence. Returns Ē as [B, D] for each cut,
 * with the heads concatenated. The cuts share the projection, which is most of the cost.
 */
export function applyHyperedgeAttention(
  tokens: tf.Tensor3D,
  cuts: readonly (readonly Hypergraph[])[],
  { project, context }: HyperedgeAttention,
): tf.Tensor2D[] {
  const [batchSize, length, hiddenSize] = tokens.shape;
  const headCount = context.shape[0];
  return tf.tidy(() => {
    const incidences = cuts.map((hypergraphs) => createIncidence(hypergraphs, length));
    const projected = tf.reshape(linear(tokens, project), [batchSize, length, headCount, -1]);
    const values = fullPrecision(tf.transpose(projected, [0, 2, 1, 3])); // [B, H, L, D/H]
    const nodeScores = sumAxis(tf.mul(leakyRelu(values, NEGATIVE_SLOPE), context), -1);
    const scores = tf.reshape(nodeScores, [batchSize, headCount, 1, length]);

    // The mean over hyperedges comes before the sum over tokens, so no Eₑ has to be formed.
    const tokenWeights = incidences.map(({ maskBias, edgeWeights }) => {
      const attention = softmax(tf.add(scores, maskBias)); // [B, H, E, L]
      return sumAxis(tf.mul(attention, edgeWeights), 2, true); // [B, H, 1, L]
    });
    const pooled = tf.matMul(tf.concat(tokenWeights, 2), values); // [B, H, cuts, D/H]
    return cuts.map((_, cut) =>
      tf.reshape<tf.Rank.R2>(tf.slice(pooled, [0, 0, cut], [-1, -1, 1]), [batchSize, hiddenSize]),
    );
  });
}

/**
 * The incidence matrices as a bias, [B, 1, E, L], that is 0 for a hyperedge's own tokens and masks all others.
 * Also returns each hyperedge's weight in the mean, [B, 1, E, 1], which is 0 for those that only pad the batch.
 */
function createIncidence(
  hypergraphs: readonly Hypergraph[],
  length: number,
): { maskBias: tf.Tensor; edgeWeights: tf.Tensor } {
  const edgeCounts = hypergraphs.map((edgeOfToken) => Math.max(...edgeOfToken) + 1);
  const edgeCount = Math.max(...edgeCounts);
  const bias = new Float32Array(hypergraphs.length * edgeCount * length).fill(MASKED);
  const weights = new Float32Array(hypergraphs.length * edgeCount);
  hypergraphs.forEach((edgeOfToken, row) => {
    edgeOfToken.forEach((edge, token) => {
      if (edge >= 0) bias[(row * edgeCount + edge) * length + token] = 0;
    });
    weights.fill(1 / edgeCounts[row], row * edgeCount, row * edgeCount + edgeCounts[row]);
  });
  return {
    maskBias: tf.tensor(bias, [hypergraphs.length, 1, edgeCount, length]),
    edgeWeights: tf.tensor(weights, [hypergraphs.length, 1, edgeCount, 1]),
  };
}
