import type { BackendOptions } from '@aspectgraph/backends';
import type { HostWork } from '@aspectgraph/backends/checks';

/** A runner's arguments. It prepares and warms up, then times a round for each line of input. */
export interface Job {
  /** A directory whose train.json has the texts, with their trees. */
  directory: string;
  /** An encoder's name, an analyzer's directory or an ONNX model's directory. */
  model: string;
  /** The steps or the texts in a round. */
  size: number;
  /** For training: the texts or pairs in a step. */
  batchSize: number;
  /** For training: a registered model, and settings of which it takes those that it has. */
  training?: { name: string; settings: object };
  backend: Pick<BackendOptions, 'backend' | 'device' | 'precision' | 'kernelPath'>;
}

/** What a runner prints after a round, as one line of JSON. */
export interface Round {
  seconds: number;
  /** Tokens in training, and aspects in prediction. Padding is not counted. */
  units: number;
  /** The tokens that went through the encoder. */
  tokens?: number;
  /** Of one training step on libtorch. */
  hostWork?: HostWork;
  peakBytes: number;
}
