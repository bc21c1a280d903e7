import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';

/** As much of onnxruntime-node as is used. It is installed with the peers, and is no dependency of ours. */
interface Runtime {
  Tensor: new (type: 'int64', values: BigInt64Array, shape: number[]) => object;
  InferenceSession: {
    create(
      path: string,
      options: object,
    ): Promise<{ run(inputs: object): Promise<{ logits: { data: Float32Array } }> }>;
  };
}

export type Pair = [text: string, term: string];

const BATCH_SIZE = 32;
const CLASS_COUNT = 3;

/**
 * The prediction peer: an int8 encoder with mean pooling and a linear layer on ONNX Runtime, in length-sorted batches.
 * It neither parses nor clusters. `directory` comes from peers/export_onnx.py, and onnxruntime-node is found above it.
 */
export async function loadOnnxEncoder(directory: string): Promise<(pairs: Pair[]) => Promise<number[][]>> {
  const { InferenceSession, Tensor } = createRequire(join(directory, 'peer.js'))('onnxruntime-node') as Runtime;
  const tokenizer = new Tokenizer(JSON.parse(readFileSync(join(directory, 'tokenizer.json'), 'utf8')), {});
  const session = await InferenceSession.create(join(directory, 'int8.onnx'), {
    intraOpNumThreads: Number(process.env.OMP_NUM_THREADS),
  });

  return async (pairs) => {
    const rows = pairs.map(([text, term]) => tokenizer.encode(text, { text_pair: term }).ids as number[]);
    const order = [...rows.keys()].sort((a, b) => rows[a].length - rows[b].length);
    const scores = new Array<number[]>(rows.length);
    for (let start = 0; start < order.length; start += BATCH_SIZE) {
      const batch = order.slice(start, start + BATCH_SIZE);
      const shape = [batch.length, rows[batch[batch.length - 1]].length];
      const [ids, mask] = [0, 1].map(() => new BigInt64Array(shape[0] * shape[1]));
      batch.forEach((index, row) => {
        ids.set(rows[index].map(BigInt), row * shape[1]);
        mask.fill(1n, row * shape[1], row * shape[1] + rows[index].length);
      });
      const { logits } = await session.run({
        ids: new Tensor('int64', ids, shape),
        mask: new Tensor('int64', mask, shape),
      });
      batch.forEach(
        (index, row) => (scores[index] = [...logits.data.subarray(row * CLASS_COUNT, (row + 1) * CLASS_COUNT)]),
      );
    }
    return scores;
  };
}
