import { createLinear, fullPrecision, gatherRows, linear, segmentSoftmax, segmentSum } from '@aspectgraph/nn';
import { sumAxis, uploadIndices, type Linear, type Random } from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';
import type { LayerRoutes } from './messages.ts';
import type { HgnnSettings } from './settings.ts';

/** An absent component is ablated. */
export interface GraphLayer {
  /** D + d₁ → D → D */
  ffn?: { hidden: Linear; output: Linear };
  attention: boolean;
  /** 2D → D */
  gate?: Linear;
}

export function createGraphLayer(
  nodeSize: number,
  { edgeWidth, edgeTypes, attention, gate }: Pick<HgnnSettings, 'edgeWidth' | 'edgeTypes' | 'attention' | 'gate'>,
  random: Random,
): GraphLayer {
  const createProjection = (inputSize: number): Linear => createLinear(inputSize, nodeSize, random);
  return {
    ffn: edgeTypes ? { hidden: createProjection(nodeSize + edgeWidth), output: createProjection(nodeSize) } : undefined,
    attention,
    gate: gate ? createProjection(2 * nodeSize) : undefined,
  };
}

/**
 * HGNN Eq. 3, for each node p with neighbors q:
 *
 *     ĥ_q = FFN([h_q; r_pq])        α_pq = softmax over q of h_pᵀ ĥ_q        m_p = Σ_q α_pq ĥ_q
 *     g = σ(W [h_p; m_p] + b)       h_p ← g h_p + (1 − g) m_p
 *
 * `nodes` is [nodes read, D] and `typeEmbeddings` is [types, d₁]. Returns the updated nodes, and α as [messages, 1].
 * Every tensor has a row for each message or each node, never for each pair of nodes.
 */
export function applyGraphLayer(
  nodes: tf.Tensor2D,
  routes: LayerRoutes,
  typeEmbeddings: tf.Tensor,
  { ffn, attention, gate }: GraphLayer,
): { nodes: tf.Tensor2D; weights?: tf.Tensor2D } {
  const [nodeCount, updatedCount, messageCount] = [nodes.shape[0], routes.updated.length, routes.targets.length];
  return tf.tidy(() => {
    const [updated, sources] = [routes.updated, routes.sources].map((rows) => uploadIndices(rows, nodeCount));
    const targets = uploadIndices(routes.targets, updatedCount);
    const types = ffn && uploadIndices(routes.types, typeEmbeddings.shape[0]);
    const targetStates = fullPrecision(gatherRows(nodes, updated));

    function aggregateMessages(): { message: tf.Tensor2D; weights: tf.Tensor2D } {
      let sourceStates = gatherRows(nodes, sources);
      if (ffn && types) {
        const typedSources = tf.concat([sourceStates, gatherRows(typeEmbeddings, types)], 1);
        sourceStates = fullPrecision(linear(tf.relu(linear(typedSources, ffn.hidden)), ffn.output));
      }
      const scores: tf.Tensor2D = attention
        ? sumAxis(tf.mul(gatherRows(targetStates, targets), sourceStates), 1, true)
        : tf.zeros([messageCount, 1]);
      const weights = segmentSoftmax(scores, targets, updatedCount);
      return { message: segmentSum(tf.mul(weights, sourceStates), targets, updatedCount), weights };
    }

    const { message, weights } =
      messageCount > 0 ? aggregateMessages() : { message: tf.zerosLike(targetStates), weights: undefined };
    if (!gate) return { nodes: tf.add<tf.Tensor2D>(targetStates, message), weights };
    const gateValues = tf.sigmoid(fullPrecision(linear(tf.concat([targetStates, message], 1), gate)));
    return { nodes: tf.add<tf.Tensor2D>(message, tf.mul(gateValues, tf.sub(targetStates, message))), weights };
  });
}
