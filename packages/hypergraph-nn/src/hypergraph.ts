import {
  linkageFromDistances,
  type LinkageAlgorithm,
  type LinkageMethod,
  type Merge,
  type Metric,
} from '@aspectgraph/clustering-cutoff';
import * as tf from '@tensorflow/tfjs-core';

/** The hyperedge of each token of one sequence, numbered from 0 without gaps. A token that is not a node has −1. */
export type Hypergraph = readonly number[];

/** The distance between two unit vectors, from their cosine. Rounding can take a cosine slightly above 1. */
const DISTANCES: Record<Metric, (cosine: number) => number> = {
  euclidean: (cosine) => Math.sqrt(Math.max(0, 2 - 2 * cosine)),
  cosine: (cosine) => Math.max(0, 1 - cosine),
};

/** The inner products of each sequence's token vectors: [B, L, D] → [B, L, L]. Only these leave the device. */
export const computeGram = (tokens: tf.Tensor3D): tf.Tensor3D => tf.matMul(tokens, tokens, false, true);

/** For each sequence, the cosines between the vectors of its `nodes`. `gram` has the values of `computeGram`. */
export function computeNodeCosines(gram: Float32Array, nodes: readonly (readonly number[])[]): number[][][] {
  const paddedLength = Math.round(Math.sqrt(gram.length / nodes.length));
  return nodes.map((positions, row) => {
    const getInnerProduct = (i: number, j: number): number =>
      gram[(row * paddedLength + positions[i]) * paddedLength + positions[j]];
    const norms = positions.map((_, i) => Math.sqrt(getInnerProduct(i, i)));
    if (!norms.every((norm) => norm > 0 && norm < Infinity)) {
      throw new Error("A token's vector is zero or not finite: the encoder has diverged. Lower the learning rate.");
    }
    // Copies of a float array have V8's unboxed element kind from the start.
    const cosines = norms.map(() => norms.slice());
    for (let i = 0; i < norms.length; i++) {
      cosines[i][i] = 1;
      for (let j = 0; j < i; j++) cosines[i][j] = cosines[j][i] = getInnerProduct(i, j) / (norms[i] * norms[j]);
    }
    return cosines;
  });
}

/** HyperABSA §3.2: the dendrogram Z of a sequence's nodes. */
export function buildDendrogram(
  cosines: readonly number[][],
  { linkage, metric, algorithm }: { linkage: LinkageMethod; metric: Metric; algorithm: LinkageAlgorithm },
): Merge[] {
  const distance = DISTANCES[metric];
  const distances = cosines.map((row) => row.slice());
  for (const row of distances) for (let j = 0; j < row.length; j++) row[j] = distance(row[j]);
  return linkageFromDistances(distances, { method: linkage, algorithm });
}

/** The hypergraph of a sequence of `length` tokens, from the cluster of each of its nodes. */
export function createHypergraph(clusters: readonly number[], nodes: readonly number[], length: number): Hypergraph {
  const hyperedges = new Array<number>(length).fill(-1);
  nodes.forEach((position, node) => (hyperedges[position] = clusters[node]));
  return hyperedges;
}
