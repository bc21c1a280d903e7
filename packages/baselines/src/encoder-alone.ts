import type { Encoder, Encoding } from '@aspectgraph/encoders';
import { createLinear, gatherRows, linear, type Dropout, type Linear } from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';
import { Baseline, resolveOptions, type BaselineOptions } from './baseline.ts';
import { encoderAloneSettings } from './settings.ts';

/** The encoder-only baseline: HyperABSA's input and encoder with no graph. A linear layer reads the classification token. */
export class EncoderAlone extends Baseline<Encoding> {
  readonly weights: { classifier: Linear };
  readonly #encoder: Encoder;
  readonly #dropout: number;

  constructor({ encoder }: { encoder: Encoder }, options: BaselineOptions<typeof encoderAloneSettings> = {}) {
    super({ encoder });
    const { dropout, classes, random } = resolveOptions('encoder', encoderAloneSettings, options);
    this.#encoder = encoder;
    this.#dropout = dropout;
    this.weights = { classifier: createLinear(encoder.config.hiddenSize, classes, random) };
  }

  /** The model's input: the sentence and the aspect term as a pair. */
  encode(text: string, term: string): Encoding {
    return this.#encoder.encode(text, term);
  }

  lengthOf({ ids }: Encoding): number {
    return ids.length;
  }

  protected getEncodings(inputs: readonly Encoding[]): readonly Encoding[] {
    return inputs;
  }

  protected forward(inputs: readonly Encoding[], dropout: Dropout): tf.Tensor2D {
    const summary = gatherClassStates(this.#encoder.forward(inputs, dropout), inputs, this.#encoder);
    return linear(dropout(summary, this.#dropout), this.weights.classifier);
  }
}

/** The state of each sequence's classification token: [B, L, D] → [B, D]. */
export function gatherClassStates(
  tokens: tf.Tensor3D,
  batch: readonly Encoding[],
  { tokenizer }: Encoder,
): tf.Tensor2D {
  const [, length, hiddenSize] = tokens.shape;
  const rows = batch.map((encoding, index) => index * length + tokenizer.classPosition(encoding));
  return gatherRows(tf.reshape(tokens, [-1, hiddenSize]), rows);
}
