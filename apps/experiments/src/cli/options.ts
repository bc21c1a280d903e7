import { addBackendOptions, collectValues } from '@aspectgraph/command-line';
import { DATASET_NAMES } from '@aspectgraph/datasets';
import { getErrorMessage } from '@aspectgraph/messages';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { isDirectory, resolveDatasetSources, type DatasetSource } from '../common/dataset-source.ts';
import { MAX_JOBS, MAX_SEED } from '../common/limits.ts';
import { DEFAULT_STORE } from '../common/paths.ts';

/** Adds the backend options, `--jobs` and `--data-dir`. */
export function addMachineOptions(command: Command): Command {
  return addBackendOptions(command)
    .option(
      '--jobs <n>',
      'train in n processes (default: as many as fit on the GPUs, or one)',
      createIntegerParser(MAX_JOBS),
    )
    .option('--data-dir <dir>', 'read the benchmarks from this directory (or set ASPECTGRAPH_DATA)');
}

/** Adds the options of a command that plans runs. */
export function addTrainingOptions(command: Command): Command {
  command
    .option('--preset <name>', 'paper, cpu or demo (default: paper with a GPU, else cpu)')
    .option(
      '--dataset <name|dir>',
      `${DATASET_NAMES.join(', ')} or a directory with train.* and test.*; repeat it or use commas`,
      collectDatasets,
    )
    .option('--seeds <n>', 'run seeds 1 to n', createIntegerParser(MAX_SEED))
    .option('--set <key=value>', 'change a setting; repeatable', collectValues);
  return addMachineOptions(command)
    .option('--queue <url>', 'train on the workers of this Redis server')
    .option('--store <dir>', 'the directory of finished runs', DEFAULT_STORE)
    .addOption(new Option('--keep-models', "save each run's best checkpoint in the store").conflicts('queue'))
    .option('--dry-run', 'show the plan and estimate its time; download, install and write nothing')
    .addOption(
      new Option(
        '--download-only',
        'fetch the data, encoders and word vectors, and print the directories to copy',
      ).conflicts(['dryRun', 'queue']),
    );
}

export function collectList(value: string, previous: string[] = []): string[] {
  return [...new Set([...previous, ...value.split(',').map((item) => item.trim().toLowerCase())])];
}

export function collectDatasets(value: string, previous: DatasetSource[] = []): DatasetSource[] {
  const references = isDirectory(value) ? [value] : value.split(',').map((item) => item.trim());
  try {
    return resolveDatasetSources([...previous, ...references]);
  } catch (error) {
    throw new InvalidArgumentError(getErrorMessage(error));
  }
}

/** Returns a Commander parser for integers from 1 to `max`. */
export function createIntegerParser(max: number): (value: string) => number {
  return (value) => {
    const number = Number(value);
    if (Number.isInteger(number) && number >= 1 && number <= max) return number;
    throw new InvalidArgumentError(`Expected an integer from 1 to ${max}.`);
  };
}
