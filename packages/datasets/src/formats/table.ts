import { scoreHeader } from './columns.ts';
import { createInvalidEntry, type Entry, type FormatOptions } from './entry.ts';
import type { Row } from './record.ts';
import { isEmpty } from '../io/values.ts';

export const MAX_ROWS_ABOVE_HEADER = 20;

type Cells = readonly unknown[];

/** Converts the cells of a row to column names. */
export function toColumnNames(cells: Cells): string[] {
  return Array.from(cells, (cell) => String(cell ?? '').trim());
}

/** Finds the header, which titles and empty rows may precede. Calls `getRow` for no more rows than it needs. */
export async function findHeader(
  getRow: (index: number) => Promise<Cells | undefined> | Cells | undefined,
  { columns }: FormatOptions,
): Promise<{ index: number; score: number } | undefined> {
  let best: { index: number; score: number; width: number; mayBeTitle: boolean } | undefined;
  for (let index = 0; index <= MAX_ROWS_ABOVE_HEADER; index++) {
    const row = await getRow(index);
    if (!row) break;
    const names = toColumnNames(row).filter((name) => name !== '');
    if (names.length === 0) continue;
    const [score, width] = [scoreHeader(names, columns), names.length];
    // A data row can hold a value such as "review", but it also has a number or a sentence.
    const isData =
      (best !== undefined || (index > 0 && score <= 1)) && names.some((name) => /^[\d.,:/ -]+$|\w \w+[.!]$/.test(name));
    // A title such as "Reviews" scores as a header until a wider one follows.
    const followsTitle = best?.width === 1 && width > 1 && score > 0;
    if (!isData && (score > (best?.score ?? 0) || followsTitle)) {
      const mayBeTitle = score < 1 || (width === 1 && columns?.text === undefined && /s$/i.test(names[0]));
      best = { index, score, width, mayBeTitle };
    } else if (best && !best.mayBeTitle) {
      break;
    }
  }
  return best;
}

/** Creates a function that names the cells of a row. It returns `undefined` for an empty row or a repeated header. */
export function createRowParser(header: Cells): (getCells: () => Cells, location: string) => Row | Entry | undefined {
  const names = toColumnNames(header);
  const width = names.filter((name) => name !== '').length;
  const seenNames = new Set<string>();
  const keys = names.map((name, index) => {
    const key = name === '' || seenNames.has(name) ? `${name} (column ${index + 1})`.trim() : name;
    seenNames.add(name);
    return key;
  });

  return (getCells, location) => {
    try {
      const cells = getCells();
      if (cells.every(isEmpty) || (width > 1 && header.every((name, index) => cells[index] === name))) return undefined;
      if (!cells.slice(names.length).every(isEmpty)) {
        const problem = `there are ${cells.length} cells, but the header has ${names.length}`;
        throw new Error(`${problem}; a text with a separator in it needs double quotes around it`);
      }
      const values = keys.map((key, index) => [key, cells[index] ?? ''] as const);
      return {
        location,
        values: Object.fromEntries(values.filter(([, cell], index) => names[index] !== '' || cell !== '')),
      };
    } catch (error) {
      return createInvalidEntry(location, error);
    }
  };
}
