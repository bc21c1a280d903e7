import type { BackendChoice } from '@aspectgraph/backends';
import type { Job } from './runners/protocol.ts';
import { getRunnerScript, startServer } from './runners/start.ts';

const ROUNDS = 10;
const MATMULS_PER_ROUND = 8;

/** The backend's peak rate, in multiply-adds per second, in one large matrix product. */
export async function measurePeakRate({ backend, device, precision }: BackendChoice): Promise<number> {
  const job: Job = {
    directory: '',
    model: '',
    size: MATMULS_PER_ROUND,
    batchSize: 0,
    backend: { backend, device, precision },
  };
  const runner = await startServer([process.execPath, getRunnerScript('peak-flops'), JSON.stringify(job)]);
  let best = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const { units, seconds } = await runner.round();
    best = Math.max(best, units / seconds);
  }
  await runner.stop();
  return best;
}

/** The multiply-adds of an encoder's dense layers for one token. Training also needs two gradients of each. */
export function countMultiplyAdds(
  { layerCount, hiddenSize, intermediateSize }: Record<'layerCount' | 'hiddenSize' | 'intermediateSize', number>,
  trains: boolean,
): number {
  return (trains ? 3 : 1) * layerCount * hiddenSize * (4 * hiddenSize + 2 * intermediateSize);
}
