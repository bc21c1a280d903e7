import { loadAnalyzer } from '@aspectgraph/analyzer';
import { job, readTexts, serve, selectTexts } from './serve.ts';

const analyzer = await loadAnalyzer(job.model, job.backend);
const texts = await readTexts();
await serve(async (round) => {
  const inputs = selectTexts(texts, round).map(({ text, aspects }) => ({
    text,
    aspects: aspects.map(({ start, end }) => ({ start, end })),
  }));
  const results = (await analyzer.analyzeMany(inputs)).flat();
  for (const result of results) if (result instanceof Error) throw result;
  return { units: results.length };
});
