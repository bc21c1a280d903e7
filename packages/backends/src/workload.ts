// A small model that uses every kernel of a training step. The CUDA probe, `verify` and the tests all run it.
import * as nn from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';

export interface WorkloadOptions {
  hiddenSize?: number;
  layerCount?: number;
  stepCount?: number;
  /** The sequence lengths of each batch, longest first. The batches are used in turn. */
  batches?: number[][];
  /** How many forward passes one loss has. */
  passCount?: number;
}

export interface WorkloadResult {
  /** Each step's loss and prediction. */
  values: number[];
  /** The median time of a training step once every shape has occurred twice. */
  stepMs: number;
  /** After each step, how often the blocks have been computed instead of replayed. */
  computeCounts: number[];
}

const VOCABULARY_SIZE = 20;
const LSTM_UNITS = 16;
const HEAD_DIM = 16;
// prettier-ignore
const BATCHES = [[8, 8], [8, 5], [24, 9, 17]];

function createBlock(
  hiddenSize: number,
  random: nn.Random,
): nn.FeedForward & { project: nn.Linear; norm: nn.LayerNorm } {
  const createVector = (): tf.Variable => nn.createUniformVariable([hiddenSize], 1, random);
  return {
    project: nn.createLinear(hiddenSize, 3 * hiddenSize, random),
    intermediate: nn.createLinear(hiddenSize, 4 * hiddenSize, random),
    output: nn.createLinear(4 * hiddenSize, hiddenSize, random),
    norm: { weight: createVector(), bias: createVector(), epsilon: 1e-5 },
  };
}

/** Trains transformer blocks, a BiLSTM and attention pooling on the active backend, and predicts after each step. */
export function runWorkload(options: WorkloadOptions = {}): WorkloadResult {
  const { hiddenSize = 32, layerCount = 2, stepCount = 15, batches = BATCHES, passCount = 1 } = options;
  const random = nn.createRandom(1, 'workload');
  const blocks = Array.from({ length: layerCount }, () => createBlock(hiddenSize, random));
  const table = nn.createUniformVariable([VOCABULARY_SIZE, hiddenSize], 1, random);
  const lstm = nn.createBiLstm(hiddenSize, LSTM_UNITS, random);
  const classifier = nn.createLinear(2 * LSTM_UNITS, 3, random);
  const blockWeights = nn.variablesIn(blocks);
  const variables = nn.variablesIn([table, blocks, lstm, classifier]);
  let computeCount = 0;

  function applyBlocks(x: tf.Tensor, [bias]: [tf.Tensor4D?], dropout: nn.Dropout): tf.Tensor {
    computeCount++;
    const attention = { heads: hiddenSize / HEAD_DIM, bias, dropout: nn.atRate(dropout, 0.2) };
    return blocks.reduce((input, block) => {
      const attended = nn.selfAttention(nn.linear(input as tf.Tensor3D, block.project), attention);
      return nn.addNorm(input, nn.feedForward(attended, block), block.norm, nn.atRate(dropout, 0.1));
    }, x);
  }

  function computeLogits(lengths: number[], dropout: nn.Dropout): tf.Tensor2D {
    const [length] = lengths;
    const ids = Array.from({ length: lengths.length * length }, () => Math.floor(VOCABULARY_SIZE * random.uniform()));
    const x = tf.reshape(nn.gatherRows(table, ids), [lengths.length, length, hiddenSize]);
    const constants: [tf.Tensor4D?] = [nn.paddingBias(lengths, length)];
    const tokens = nn.replayable({ owner: blocks, x, constants, weights: blockWeights, dropout }, applyBlocks);
    const paddedLengths = lengths.map(() => length);
    const states = nn.fullPrecision(nn.biLstm(tf.reshape(tokens, [-1, hiddenSize]), paddedLengths, lstm));
    const segmentIds = ids.map((_, index) => Math.floor(index / length));
    const weights = nn.segmentSoftmax(tf.sum(states, 1, true), segmentIds, lengths.length);
    return nn.linear(nn.segmentSum(tf.mul(states, weights), segmentIds, lengths.length), classifier);
  }

  const optimizer = new nn.AdamW([{ variables, learningRate: 0.1 / hiddenSize, weightDecay: 0.01 }]);
  const masks = new nn.DropoutMasks(nn.createRandom(1, 'dropout'));
  const values: number[] = [];
  const computeCounts: number[] = [];
  const times: number[] = [];
  for (let step = 0; step < stepCount; step++) {
    const lengths = batches[step % batches.length];
    const labels = lengths.map((_, index) => index % 3);
    const computeLosses = (): tf.Tensor => nn.crossEntropy(computeLogits(lengths, masks.dropout), labels);
    const start = performance.now();
    values.push(optimizer.minimize(() => tf.mean(tf.concat(Array.from({ length: passCount }, computeLosses)))));
    if (step >= 2 * batches.length) times.push(performance.now() - start);
    tf.tidy(() => void values.push(...computeLogits(lengths, nn.noDropout).dataSync()));
    // A graph must not keep using a weight that has been replaced.
    const { weight } = blocks[0].intermediate;
    if (step === stepCount - batches.length - 1) tf.tidy(() => (weight as tf.Variable).assign(tf.neg(weight)));
    computeCounts.push(computeCount);
  }
  for (const resource of [optimizer, masks, ...variables]) resource.dispose();
  return { values, computeCounts, stepMs: times.sort((a, b) => a - b)[Math.floor((times.length - 1) / 2)] };
}
