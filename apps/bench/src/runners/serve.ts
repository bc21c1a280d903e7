import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { readDataset, type Sentence } from '@aspectgraph/datasets';
import type { Job, Round } from './protocol.ts';

type Workload = (round: number) => Promise<Pick<Round, 'units' | 'tokens' | 'hostWork'> & { extraSeconds?: number }>;

export const job = JSON.parse(process.argv[2]) as Job;

export const readTexts = (): Promise<Sentence<string>[]> => readDataset(join(job.directory, 'train.json'));

/** Other texts in each round, for as long as they last, so that no cache has seen them. */
export function selectTexts(texts: readonly Sentence<string>[], round: number): Sentence<string>[] {
  return Array.from({ length: job.size }, (_, index) => texts[(round * job.size + index) % texts.length]);
}

/** Warms up on round 0, and then times one round for each line of standard input. */
export async function serve(work: Workload): Promise<void> {
  let round = 0;
  await work(round);
  console.log('{}');
  for await (const line of createInterface(process.stdin)) {
    void line;
    const start = performance.now();
    const { extraSeconds = 0, ...done } = await work(++round);
    const seconds = (performance.now() - start) / 1000 + extraSeconds;
    console.log(JSON.stringify({ seconds, ...done, peakBytes: 1024 * process.resourceUsage().maxRSS } satisfies Round));
  }
}
