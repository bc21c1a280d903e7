import { DATASET_NAMES } from '@aspectgraph/datasets';
import { groups, sort } from 'd3-array';
import { getCells, getRecords, type Column, type Results } from '../../artifacts/shared/results.ts';

/**
 * Stacks the rows of several presets' results of one table, with the preset before each label. A row whose runs are all
 * in an earlier preset's rows is omitted.
 */
export function mergePresetResults(variants: Results[]): Results {
  const getColumnKey = ({ name, official }: Column): string => `${name} ${official}`;
  const columns = sort(
    groups(
      variants.flatMap((results) => results.columns),
      getColumnKey,
    ).map(([, [column]]) => column),
    ({ name }) => DATASET_NAMES.findIndex((candidate) => candidate === name),
  );
  const rows = variants.flatMap((results, index) => {
    const earlierRecords = new Set(variants.slice(0, index).flatMap(getRecords));
    return results.rows
      .filter(({ records }) => records.flat().some((record) => !earlierRecords.has(record)))
      .map((row) => {
        const cells = getCells({ rows: [row], columns: results.columns });
        const records = columns.map(
          (column) => cells.find((cell) => getColumnKey(cell.column) === getColumnKey(column))?.records ?? [],
        );
        return { ...row, label: `${results.preset}: ${row.label}`, records };
      });
  });
  return { preset: variants.map(({ preset }) => preset).join(', '), overrides: {}, columns, rows };
}
