import { useBackend } from '@aspectgraph/backends';
import { loadEncoder } from '@aspectgraph/encoders';
import { HyperAbsa } from '@aspectgraph/hypergraph-nn';
import { predict } from '@aspectgraph/training';
import { sum } from 'd3-array';
import { job, readTexts, serve, selectTexts } from './serve.ts';

await useBackend({ ...job.backend, purpose: 'prediction' });
const encoder = await loadEncoder(job.model);
encoder.quantize();
const model = new HyperAbsa(encoder);
const texts = await readTexts();
await serve(async (round) => {
  const pairs = selectTexts(texts, round).flatMap(({ text, aspects }) =>
    aspects.map(({ term }) => model.encode(text, term)),
  );
  return { units: (await predict(model, pairs)).length, tokens: sum(pairs, (pair) => model.lengthOf(pair)) };
});
