import { loadOnnxEncoder, type Pair } from './onnx-encoder.ts';
import { job, readTexts, serve, selectTexts } from './serve.ts';

const score = await loadOnnxEncoder(job.model);
const texts = await readTexts();
await serve(async (round) => {
  const pairs = selectTexts(texts, round).flatMap(({ text, aspects }) => aspects.map(({ term }): Pair => [text, term]));
  return { units: (await score(pairs)).length };
});
