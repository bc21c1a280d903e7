import { join } from 'node:path';
import { loadClaims } from '../claims/load.ts';
import type { ExperimentConfig } from '../../artifacts/load.ts';
import { loadPresets } from '../../config/presets.ts';
import { COMMITTED_RECORDS_DIRECTORY, CONFIG_DIRECTORY, IN_CHECKOUT } from '../../common/paths.ts';
import { readRecords } from '../../runs/store.ts';
import { readTimings } from '../../runs/timing.ts';
import type { ResultsInput } from './collect.ts';

/** Reads the records and timings that are committed to the repository. */
export async function readCommitted(configs: ExperimentConfig[]): Promise<ResultsInput> {
  if (!IN_CHECKOUT)
    throw new Error(
      'The committed records and docs/results.md exist only in the repository. Run this command in a checkout.',
    );
  const records = await readRecords(COMMITTED_RECORDS_DIRECTORY);
  if (records.length === 0) throw new Error(`There are no records in ${COMMITTED_RECORDS_DIRECTORY}.`);
  const timings = readTimings(join(CONFIG_DIRECTORY, 'timings'));
  return { configs, presets: loadPresets(), claims: loadClaims(configs), records, timings };
}
