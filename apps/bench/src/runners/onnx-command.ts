// The peer of `absa predict MODEL FILE`, for a JSON Lines file of texts with their aspects.
import { readFileSync } from 'node:fs';
import { loadOnnxEncoder, type Pair } from './onnx-encoder.ts';

const [directory, file] = process.argv.slice(2);
const score = await loadOnnxEncoder(directory);
const pairs = readFileSync(file, 'utf8')
  .trimEnd()
  .split('\n')
  .map((line) => JSON.parse(line) as { text: string; aspects: { term: string }[] })
  .flatMap(({ text, aspects }) => aspects.map(({ term }): Pair => [text, term]));
console.log((await score(pairs)).map((row) => JSON.stringify(row)).join('\n'));
