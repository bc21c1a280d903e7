import { biLstm, createBiLstm, createLinear, gatherRows, linear, segmentSum } from '@aspectgraph/nn';
import type { BiLstm, Dropout, Linear } from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';
import { range } from 'd3-array';
import { resolveOptions, type BaselineOptions, type Sources } from './baseline.ts';
import { applyAttention, computeLayout, computeScores, getOffset } from './layout.ts';
import { computeTreeSubgraphs, type LayerSubgraph } from './tree-subgraphs.ts';
import { asgcnSettings } from './settings.ts';
import { WordModel, type SentenceInput } from './word-model.ts';

/**
 * ASGCN-DG (Zhang, Li and Song, 2019), or with an encoder ASGCN-BERT: graph convolutions over the undirected tree make
 * a query of the aspect, which retrieves from the sentence's BiLSTM states.
 */
export class Asgcn extends WordModel {
  readonly weights: { lstm: BiLstm; layers: Linear[]; classifier: Linear };
  protected override readonly needsTree = true;
  readonly #dropout: number;

  constructor(sources: Sources, options: BaselineOptions<typeof asgcnSettings> = {}) {
    super(sources);
    const { lstmWidth, layers, dropout, classes, random } = resolveOptions('ASGCN', asgcnSettings, options);
    const stateSize = 2 * lstmWidth;
    this.#dropout = dropout;
    this.weights = {
      lstm: createBiLstm(this.inputSize, lstmWidth, random),
      layers: range(layers).map(() => createLinear(stateSize, stateSize, random)),
      classifier: createLinear(stateSize, classes, random),
    };
  }

  protected forward(inputs: readonly SentenceInput[], dropout: Dropout): tf.Tensor2D {
    const { lstm, layers, classifier } = this.weights;
    const layout = computeLayout(inputs);
    const { lengths, aspects, terms, contexts } = layout;
    const states = biLstm(dropout(this.embed(inputs, dropout), this.#dropout), lengths, lstm);

    // Eq. 6 keeps only the aspect's words, so only their receptive field is computed.
    const { nodes, subgraphs } = computeTreeSubgraphs(layout, { layerCount: layers.length });
    const positionWeights = nodes.map(({ aspect, word }) => {
      const distance = Math.abs(getOffset(aspect, word));
      return distance === 0 ? 0 : 1 - distance / aspect.input.words.length; // Eq. 4
    });
    const masked = layers.reduce(
      (rows, layer, index) => applyGraphConvolution(rows, positionWeights, subgraphs[index], layer),
      gatherRows(
        states,
        nodes.map(({ row }) => row),
      ),
    );

    const context = gatherRows(states, contexts.rows);
    const scores = computeScores(context, segmentSum(masked, terms.segmentIds, aspects.length), contexts); // Eq. 7
    return linear(applyAttention(context, scores, contexts), classifier); // Eq. 8–10
  }
}

/** Eq. 2, 3 and 5: ReLU(W Σ q h / (d + 1) + b) over a word's d neighbors, of which it is one. */
function applyGraphConvolution(
  rows: tf.Tensor2D,
  positionWeights: number[],
  { size, sources, targets }: LayerSubgraph,
  layer: Linear,
): tf.Tensor2D {
  const degrees = new Float32Array(size);
  for (const target of targets) degrees[target]++;
  const edgeWeights = sources.map((source, edge) => positionWeights[source] / (degrees[targets[edge]] + 1));
  const messages = tf.mul<tf.Tensor2D>(gatherRows(rows, sources), tf.tensor2d(edgeWeights, [edgeWeights.length, 1]));
  return tf.relu(linear(segmentSum(messages, targets, size), layer));
}
