import { getErrorMessage } from '@aspectgraph/messages';
import { isTrained, type ExperimentConfig } from '../artifacts/load.ts';
import { NO_ENCODER } from '../runs/models/model.ts';
import type { Resources } from '../runs/resources.ts';

/**
 * Returns the error of each unavailable encoder that a row names. Such a row displays the error, and the others run.
 * The encoder of the preset or of `--set` is not checked here: if it is unavailable, the command fails.
 */
export async function findUnavailableEncoders(
  configs: ExperimentConfig[],
  resources: Pick<Resources, 'getEncoder'>,
): Promise<Map<unknown, string>> {
  const rows = configs.filter(isTrained).flatMap((config) => config.rows);
  const reasons = new Map<unknown, string>();
  for (const name of new Set(rows.map(({ settings }) => settings.encoder))) {
    if (typeof name !== 'string' || name === NO_ENCODER) continue;
    try {
      await resources.getEncoder(name);
    } catch (error) {
      reasons.set(name, `encoder "${name}" is unavailable: ${getErrorMessage(error)}`);
    }
  }
  return reasons;
}
