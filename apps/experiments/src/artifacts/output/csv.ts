import { stringify } from 'csv-stringify/sync';
import type { Output } from './output.ts';

/** Renders `data` as long-format CSV. Cells that a spreadsheet would evaluate as formulas are escaped. */
export function renderCsv({ data }: Output): string {
  return stringify(data, { header: true, escape_formulas: true });
}
