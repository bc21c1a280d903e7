import type { RunRecord } from '../../runs/record.ts';

/** Whether the run's validation split was drawn without stratification, as in every record of format 1. MAMS has its own. */
export function hasUnstratifiedSplit({ format, spec }: RunRecord): boolean {
  return format === 1 && spec.dataset !== 'mams';
}

/** Whether one seed selects different validation sentences in different `records`, which are of one dataset. */
export function hasMixedSplits(records: RunRecord[]): boolean {
  return new Set(records.map(hasUnstratifiedSplit)).size > 1;
}
