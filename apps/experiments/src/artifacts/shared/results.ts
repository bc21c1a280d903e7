import type { Row } from '../../config/schemas.ts';
import type { RunRecord } from '../../runs/record.ts';
import type { SettingValues } from '../../common/setting-values.ts';

/** A dataset. Published numbers are displayed only if it is `official`. */
export interface Column {
  name: string;
  official: boolean;
}

/** A config row with its resolved label, and its completed runs on each dataset. */
export interface RowResults extends Row {
  /** By column. The runs of one column differ only in their seed. */
  records: RunRecord[][];
  /** By column, the reason for any missing runs. */
  reasons?: (string | undefined)[];
}

export const SELECTION_SPLITS = ['validation', 'test'] as const;
/** The split on which a run's reported epoch is selected. */
export type SelectionSplit = (typeof SELECTION_SPLITS)[number];

/** The runs that a table or figure displays. */
export interface Results {
  preset: string;
  overrides: SettingValues;
  columns: Column[];
  rows: RowResults[];
  /** Default: `validation`. Only the kinds that are `selectableOnTest` read it. */
  selectionSplit?: SelectionSplit;
}

/** A row on a dataset. */
export interface Cell {
  row: RowResults;
  column: Column;
  records: RunRecord[];
  /** The reason for any missing runs. */
  reason?: string;
  published: NonNullable<Row['published'][string]>;
}

/** Returns the cells in row-major order. */
export function getCells({ rows, columns }: Pick<Results, 'rows' | 'columns'>): Cell[] {
  return rows.flatMap((row) =>
    columns.map((column, index) => ({
      row,
      column,
      records: row.records[index],
      reason: row.reasons?.[index],
      published: (column.official && row.published[column.name]) || {},
    })),
  );
}

/** Returns the distinct run records. */
export function getRecords({ rows }: Pick<Results, 'rows'>): RunRecord[] {
  return [...new Set(rows.flatMap(({ records }) => records.flat()))];
}
