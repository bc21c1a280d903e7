import * as tf from '@tensorflow/tfjs-core';
import { DisposalGuard } from '../core/disposal.ts';
import { gatherRows } from '../ops/gather.ts';
import { toVariable } from '../core/variables.ts';

/**
 * An embedding table with sparse training. Only rows that occur in the training data receive gradients, so only those
 * become a variable and have optimizer state.
 */
export class Embedding {
  readonly #table: tf.Tensor2D;
  #trained: tf.Variable | undefined;
  #trainedRowById = new Map<number, number>();
  readonly #disposal = new DisposalGuard('The embedding table');

  /** Takes ownership of `table`, which is [ids, D]. */
  constructor(table: tf.Tensor2D) {
    this.#table = table;
  }

  /** Adds `ids` to the trainable rows. The returned variable replaces the previous one. */
  unfreeze(ids: Iterable<number>): tf.Variable {
    const trainedIds = [...new Set([...this.#trainedRowById.keys(), ...ids])];
    const trained = toVariable(() => this.lookup(trainedIds));
    this.#trained?.dispose();
    this.#trained = trained;
    this.#trainedRowById = new Map(trainedIds.map((id, row) => [id, row]));
    return trained;
  }

  /** [ids.length, D] */
  lookup(ids: readonly number[]): tf.Tensor2D {
    this.#disposal.assertNotDisposed();
    const trained = this.#trained;
    if (!trained) return gatherRows(this.#table, ids);
    const rows = ids.map((id) => this.#trainedRowById.get(id)).filter((row) => row !== undefined);
    if (rows.length === 0) return gatherRows(this.#table, ids);
    if (rows.length === ids.length) return gatherRows(trained, rows);

    const frozen: number[] = [];
    let nextTrained = 0;
    const order = ids.map((id) => (this.#trainedRowById.has(id) ? nextTrained++ : rows.length + frozen.push(id) - 1));
    return tf.tidy(() => gatherRows(tf.concat([gatherRows(trained, rows), gatherRows(this.#table, frozen)]), order));
  }

  /** Returns the entire current table, including trained rows. */
  getTable(): tf.Tensor2D {
    return this.lookup(Array.from({ length: this.#table.shape[0] }, (_, id) => id));
  }

  dispose(): void {
    this.#disposal.dispose(() => {
      this.#table.dispose();
      this.#trained?.dispose();
    });
  }
}
