import { hash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { labelsOf, POLARITIES, readDataset, type Dataset, type Sentence } from '@aspectgraph/datasets';
import { formatError, type Hints } from '@aspectgraph/messages';
import { hashJson } from '../common/hash.ts';

const SPLIT_PATTERNS = {
  train: /^train(\.|$)/i,
  dev: /^(dev|val|valid|validation)(\.|$)/i,
  test: /^test(\.|$)/i,
};
const LABELS_FILE = 'labels.txt';

/** The reader's own hints name options of `readDataset`, which a directory does not have. */
const HINTS: Hints = {
  ERR_TEXT_COLUMN: 'Name the column of sentences "text"',
  ERR_ASPECT_COLUMN: 'Name the column of aspect terms "aspect"',
  ERR_LABEL_COLUMN: 'Name the column of labels "polarity"',
  ERR_MISSING_HEADER: 'Add the header "text,aspect,polarity"',
  ERR_AMBIGUOUS_SHEET: 'Keep one sheet in the file',
  ERR_INVALID_RECORDS: 'Correct or remove the invalid records.',
  ERR_LABEL_TYPO: `Correct it or, if it is a class, list all the classes in ${LABELS_FILE}, one on each line`,
  ERR_UNKNOWN_LABEL: `To declare the classes, list them in ${LABELS_FILE}, one on each line`,
};

/** Reads `train.*`, `test.*` and, if present, `dev.*` and `labels.txt`. The dataset has the directory's name. */
export async function loadDatasetDirectory(directory: string): Promise<Dataset> {
  const fileNames = (await readdir(directory)).sort();
  const findFile = (split: keyof typeof SPLIT_PATTERNS): string | undefined => {
    const matches = fileNames.filter((name) => SPLIT_PATTERNS[split].test(name));
    if (matches.length <= 1) return matches.map((name) => join(directory, name)).at(0);
    throw new Error(`${directory} has several files for the ${split} split: ${matches.join(', ')}. Keep one.`);
  };
  const [trainPath, validationPath, testPath] = [findFile('train'), findFile('dev'), findFile('test')];
  if (!trainPath || !testPath) {
    throw new Error(
      `${directory} has no ${trainPath ? 'test' : 'train'}.* file. A dataset directory has train.*, test.* and optionally dev.*.`,
    );
  }

  const skipped: Dataset['skipped'] = {};
  const fileDigests: string[] = [];
  async function readSplit(path: string, labels?: readonly string[]): Promise<Sentence<string>[]> {
    const sentences = await readDataset(path, {
      labels,
      onSkip: ({ reason }) => void (skipped[reason] = (skipped[reason] ?? 0) + 1),
    }).catch((cause: unknown) => {
      throw new Error(formatError(cause, HINTS), { cause });
    });
    if (labelsOf(sentences).length === 0) throw new Error(`${path}: no sentence has a labeled aspect term`);
    fileDigests.push(hash('sha256', await readFile(path)));
    return sentences;
  }

  const declaredLabels = fileNames.includes(LABELS_FILE) ? await readLabels(join(directory, LABELS_FILE)) : undefined;
  const train = await readSplit(trainPath, declaredLabels);
  const trainingLabels = labelsOf(train);
  const isStandard = trainingLabels.every((label) => POLARITIES.includes(label));
  const allowedLabels = declaredLabels ?? (isStandard ? POLARITIES : trainingLabels);
  const validation = validationPath ? await readSplit(validationPath, allowedLabels) : undefined;
  const test = await readSplit(testPath, allowedLabels);
  const labels = declaredLabels ?? labelsOf([train, validation ?? [], test].flat());
  if (labels.length < 2) throw new Error(`${directory} has ${labels.length} label, and at least 2 are required.`);
  const checksum = hashJson([fileDigests, labels]);
  return { name: basename(directory), directory, checksum, official: false, labels, train, validation, test, skipped };
}

async function readLabels(path: string): Promise<string[]> {
  const lines = (await readFile(path, 'utf8')).split('\n').map((line) => line.trim());
  return [...new Set(lines.filter(Boolean))];
}
