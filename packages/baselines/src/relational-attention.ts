import {
  createLinear,
  fullPrecision,
  gatherRows,
  layerNorm,
  linear,
  segmentSoftmax,
  segmentSum,
} from '@aspectgraph/nn';
import { toVariable, type LayerNorm, type Linear, type Random } from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';
import { range } from 'd3-array';
import type { LayerSubgraph } from './tree-subgraphs.ts';

/** One layer of RGAT. */
export interface RelationalAttention {
  attentionNorm: LayerNorm;
  queryKeyValue: Linear;
  /** From a dependency type's vector to a key and a value, which all heads share. */
  relationKeyValue: Linear;
  output: Linear;
  feedForwardNorm: LayerNorm;
  intermediate: Linear;
  feedForwardOutput: Linear;
}

export function createNorm(nodeSize: number): LayerNorm {
  return { weight: toVariable(() => tf.ones([nodeSize])), bias: toVariable(() => tf.zeros([nodeSize])), epsilon: 1e-6 };
}

export function createRelationalAttention(
  sizes: Record<'nodeWidth' | 'edgeWidth' | 'feedForwardWidth' | 'headCount', number>,
  random: Random,
): RelationalAttention {
  const { nodeWidth, edgeWidth, feedForwardWidth, headCount } = sizes;
  return {
    attentionNorm: createNorm(nodeWidth),
    queryKeyValue: createLinear(nodeWidth, 3 * nodeWidth, random),
    relationKeyValue: createLinear(edgeWidth, (2 * nodeWidth) / headCount, random),
    output: createLinear(nodeWidth, nodeWidth, random),
    feedForwardNorm: createNorm(nodeWidth),
    intermediate: createLinear(nodeWidth, feedForwardWidth, random),
    feedForwardOutput: createLinear(feedForwardWidth, nodeWidth, random),
  };
}

/**
 * A pre-norm Transformer block in which a node attends only along its edges, and an edge's type adds to both the key
 * and the value. `types` has a row for each edge of the subgraph: [nodes, D] → [subgraph.size, D].
 */
export function applyRelationalAttention(
  nodes: tf.Tensor2D,
  {
    subgraph: { size, sources, targets },
    types,
    headCount,
  }: { subgraph: LayerSubgraph; types: tf.Tensor2D; headCount: number },
  layer: RelationalAttention,
): tf.Tensor2D {
  const nodeSize = nodes.shape[1];
  const headDim = nodeSize / headCount;
  const project = (x: tf.Tensor2D, weights: Linear): tf.Tensor2D => fullPrecision(linear(x, weights));
  const splitHeads = (x: tf.Tensor): tf.Tensor3D => tf.reshape(x, [sources.length, -1, headDim]);
  const [queries, keys, values] = tf.split(project(layerNorm(nodes, layer.attentionNorm), layer.queryKeyValue), 3, 1);
  const [typeKeys, typeValues] = tf.split(project(types, layer.relationKeyValue), 2, 1).map(splitHeads);

  // Node-aware and relation-aware scores, in one softmax for each node and head.
  const typedKeys = tf.add(splitHeads(gatherRows(keys, sources)), typeKeys);
  const scores = tf.div(tf.sum(tf.mul(splitHeads(gatherRows(queries, targets)), typedKeys), 2), Math.sqrt(headDim));
  const segmentIds = targets.flatMap((target) => range(target * headCount, (target + 1) * headCount));
  const weights = segmentSoftmax(tf.reshape(scores, [-1, 1]), segmentIds, size * headCount);

  const messages = tf.reshape(tf.add(splitHeads(gatherRows(values, sources)), typeValues), [-1, headDim]);
  const aggregated = segmentSum(tf.mul(messages, weights), segmentIds, size * headCount);
  const attended = project(tf.reshape(aggregated, [size, nodeSize]), layer.output);
  const hiddenStates = tf.add<tf.Tensor2D>(tf.slice(nodes, [0, 0], [size, nodeSize]), attended);
  return tf.add(
    hiddenStates,
    project(
      tf.relu(linear(layerNorm(hiddenStates, layer.feedForwardNorm), layer.intermediate)),
      layer.feedForwardOutput,
    ),
  );
}
