import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { loadDataset, type Dataset, type Sentence } from '@aspectgraph/datasets';
import { splitWords } from '@aspectgraph/datasets/words';
import { writeRandomEncoder } from '@aspectgraph/encoders/random-encoder';
import { resolveWordVectors, type WordVectorFiles } from '@aspectgraph/encoders/vector-files';
import { createRandom } from '@aspectgraph/nn';

const VECTOR_SIZE = 16;
const RELATIONS = ['nsubj', 'amod', 'obj'];

/** The checks' training inputs. None is downloaded. */
export interface VerifyInputs {
  dataset: Dataset;
  encoderDirectory: string;
  vectors: WordVectorFiles;
}

/** Adds a binary tree over the words. A parser's trees could differ between devices. */
function addTree(sentence: Sentence): Sentence {
  const words = splitWords(sentence.text);
  const heads = words.map((_, index) => Math.floor((index + 1) / 2));
  return { ...sentence, tree: { words, heads, relations: words.map((_, index) => RELATIONS[index % 3]) } };
}

/** Writes a small random encoder and random word vectors for a part of the bundled sample. */
export async function writeInputs(directory: string): Promise<VerifyInputs> {
  const sample = await loadDataset('sample');
  const sentences = sample.train.filter(({ aspects }) => aspects.length > 0).map(addTree);
  const [train, validation, test] = [sentences.slice(0, 48), sentences.slice(48, 56), sentences.slice(56, 72)];
  const texts = [...train, ...validation, ...test].map(({ text }) => text);

  const encoderDirectory = join(directory, 'encoder');
  // Graphs pad the encoder's batches, which would shift its dropout masks. The workload compares those at equal shapes.
  await writeRandomEncoder(encoderDirectory, { hiddenSize: 32, layerCount: 2, headCount: 2, dropout: 0, texts });
  const random = createRandom(1, 'vectors');
  const words = new Set(texts.flatMap((text) => splitWords(text.toLowerCase()).map((word) => word.text)));
  const lines = [...words].map((word) => [word, ...Array.from({ length: VECTOR_SIZE }, random.normal)].join(' '));
  const vectorsFile = join(directory, 'vectors.txt');
  await writeFile(vectorsFile, lines.join('\n'));
  const vectors = await resolveWordVectors(vectorsFile, { cacheDir: directory, log() {} });
  return { dataset: { ...sample, train, validation, test }, encoderDirectory, vectors };
}
