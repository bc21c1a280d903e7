import { describeBackend } from '@aspectgraph/backends';
import type { Dataset } from '@aspectgraph/datasets';
import { pluralize } from '@aspectgraph/messages';
import { joinDistinct } from '../common/format.ts';
import { describeSettings } from '../common/setting-values.ts';
import type { Plan } from './planning/plan.ts';
import { describeQueue } from './queue/address.ts';

/** Returns the lines of the plan's summary. */
export function describePlan(plan: Plan): string[] {
  const { preset, overrides, backend, workers, execution, seeds, store, runs, grids } = plan;
  const storedCount = runs.filter(({ record }) => record).length;
  const fields = {
    Preset: preset.name,
    Overrides: describeSettings(overrides),
    Encoder: joinDistinct(runs.map(({ sources }) => sources.encoder)),
    Vectors: joinDistinct(runs.flatMap(({ sources }) => sources.vectors ?? [])),
    Data: joinDistinct(grids.flatMap(({ datasets }) => datasets.map(describeDataset))),
    Seeds: runs.length > 0 && seeds.join(', '),
    Backend: backend && describeBackend(backend),
    Queue: execution?.queue && describeQueue(execution.queue),
    Workers: workers && `${workers.backend} on ${workers.device.split(':')[0]}, ${workers.precision}`,
    Store: runs.length > 0 && store,
    Models:
      runs.length > 0 && execution?.keepModels && 'kept in the store, each in a .model directory beside its record',
  };
  return [
    `Plan: ${pluralize(runs.length, 'run')}, ${storedCount} stored, ${runs.length - storedCount} to train`,
    ...Object.entries(fields).flatMap(([name, value]) => (value ? [`  ${name.padEnd(11)}${value}`] : [])),
  ];
}

function describeDataset({ name, official, directory, skipped }: Dataset): string {
  const remarks = [
    ...Object.entries(skipped).map(([label, aspectCount]) => `${pluralize(aspectCount, 'aspect')} skipped: ${label}`),
    ...(official || directory || name === 'sample' ? [] : ['its files differ from the pinned ones']),
  ];
  return remarks.length > 0 ? `${name} (${remarks.join('; ')})` : name;
}
