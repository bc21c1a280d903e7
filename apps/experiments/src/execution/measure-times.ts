import { useBackend } from '@aspectgraph/backends';
import type { Dataset } from '@aspectgraph/datasets';
import { getErrorMessage } from '@aspectgraph/messages';
import type { SettingValues } from '../common/setting-values.ts';
import type { Preset } from '../config/presets.ts';
import { formatRowLabel } from '../runs/models/naming.ts';
import type { Resources } from '../runs/resources.ts';
import { TIMING_FORMAT, type Throughput, type Timing } from '../runs/timing.ts';
import { mergeOverrides, prepareRow, type Grid, type PreparedRow } from './planning/plan.ts';

/** The median of three rounds discards one outlier, such as the first, in which kernels are compiled for new shapes. */
const ROUND_COUNT = 3;

export interface MeasureOptions {
  preset: Preset;
  overrides: SettingValues;
  datasets: Dataset[];
  resources: Resources;
  log: (line: string) => void;
}

/**
 * Times the methods in this process. Their rounds are interleaved, so that a change in load affects all of them, and
 * only one model is in memory at a time.
 */
export async function measureTimes(
  { id, methods }: { id: string; methods: (Grid['rows'][number] & { id: string })[] },
  { datasets, log, ...context }: MeasureOptions,
): Promise<Timing> {
  const backend = await context.resources.getBackend('training');
  await useBackend(backend);
  const cells: { prepared: PreparedRow; measurement: Timing['measurements'][number] }[] = [];
  for (const dataset of datasets) {
    for (const method of methods) {
      const prepared = await prepareRow(method, dataset, context);
      const { spec, sources } = prepared;
      const label = formatRowLabel(method.label, [{ spec, ...sources }]);
      const datasetFields = { dataset: dataset.name, officialData: dataset.official };
      cells.push({
        prepared,
        measurement: { method: method.id, label, encoder: sources.encoder, ...datasetFields, rounds: [] },
      });
    }
  }

  for (let round = 1; round <= ROUND_COUNT; round++) {
    log(`Timing ${id}, round ${round} of ${ROUND_COUNT}`);
    for (const { prepared, measurement } of cells.filter((cell) => cell.measurement.failure === undefined)) {
      try {
        measurement.rounds.push(await measureThroughput(prepared));
      } catch (error) {
        Object.assign(measurement, { rounds: [], failure: getErrorMessage(error) });
        log(`Timing ${measurement.label} on ${measurement.dataset} failed: ${measurement.failure}`);
      }
    }
  }
  return {
    format: TIMING_FORMAT,
    id,
    preset: context.preset.name,
    overrides: mergeOverrides(cells.map(({ prepared }) => prepared)),
    date: new Date().toISOString(),
    hardware: backend.hardware,
    threads: backend.threads,
    backend: `${backend.backend} ${backend.version}, ${backend.device.split(':')[0]}, ${backend.precision}${backend.kernelPath ? `, ${backend.kernelPath}` : ''}`,
    measurements: cells.map(({ measurement }) => measurement),
  };
}

/** Times a few batches of a new model on the active backend. */
export async function measureThroughput(model: Pick<PreparedRow, 'createSession'>): Promise<Throughput> {
  const { timeSession } = await import('../runs/training/throughput.ts');
  using session = await model.createSession(1);
  return await timeSession(session);
}
