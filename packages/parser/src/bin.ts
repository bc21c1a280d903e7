import { mkdir, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describeBackend, useBackend } from '@aspectgraph/backends';
import { loadWordVectors } from '@aspectgraph/encoders';
import { wrapError } from '@aspectgraph/messages';
import { Command } from 'commander';
import { attachmentScores, type AttachmentScores } from './attachment.ts';
import { loadParser } from './checkpoint.ts';
import { readConllu, type ParsedText } from './conllu.ts';
import { BUNDLED_PARSER_DIRECTORY } from './files.ts';
import { DEFAULT_TRAINING_CONFIG, trainParser } from './train.ts';

interface Options {
  out: string;
  epochs: number;
  seed: number;
  vectors?: string;
  backend?: string;
  device?: string;
}

const formatScores = ({ las, uas, tags }: AttachmentScores): string =>
  Object.entries({ LAS: las, UAS: uas, tags })
    .map(([name, score]) => `${name} ${(100 * score).toFixed(2)}`)
    .join(', ');

async function readSplit(directory: string, split: string): Promise<ParsedText[]> {
  const names = (await readdir(directory)).filter((name) => name.endsWith(`${split}.conllu`));
  if (names.length !== 1)
    throw new Error(`${directory} must contain one file named *${split}.conllu, not ${names.length}.`);
  const path = join(directory, names[0]);
  try {
    return readConllu(await readFile(path, 'utf8'));
  } catch (cause) {
    throw wrapError(path, cause);
  }
}

async function runTraining(treebank: string, { out, epochs, seed, vectors, backend, device }: Options): Promise<void> {
  const [train, development, test] = await Promise.all(
    ['train', 'dev', 'test'].map((split) => readSplit(treebank, split)),
  );
  await mkdir(out, { recursive: true });
  console.error(describeBackend(await useBackend({ backend, device })));
  const onEpoch = (epoch: number, scores: AttachmentScores): void =>
    console.error(`Epoch ${epoch + 1} of ${epochs}, development: ${formatScores(scores)}`);
  const options = { vectors: await loadWordVectors(vectors), out, epochs, seed, onEpoch };
  const { bestEpoch } = await trainParser({ train, development }, options);

  const parser = await loadParser(out);
  console.log(`Wrote epoch ${bestEpoch + 1} to ${out}`);
  console.log(`Development: ${formatScores(attachmentScores(parser, development))}`);
  console.log(`Test: ${formatScores(attachmentScores(parser, test))}`);
}

await new Command('train-parser')
  .description('Trains the dependency parser, and scores the written weights with gold words.')
  .argument('<treebank>', 'a directory with *train.conllu, *dev.conllu and *test.conllu')
  .option('--out <directory>', 'where to write the parser', BUNDLED_PARSER_DIRECTORY)
  .option('--epochs <n>', 'passes over the training trees', Number, DEFAULT_TRAINING_CONFIG.epochs)
  .option('--seed <n>', 'seeds the initial weights, the batch order and dropout', Number, 1)
  .option('--vectors <file>', "a GloVe text file (default: GloVe's 100-d vectors)")
  .option('--backend <name>', 'libtorch or tensorflow')
  .option('--device <name>', 'cpu or cuda[:N]')
  .action(runTraining)
  .parseAsync()
  .catch((error: Error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
