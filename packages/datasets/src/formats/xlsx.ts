import { CodedError, wrapError } from '@aspectgraph/messages';
import { bisectLeft, bisectRight } from 'd3-array';
import type { Sheet } from 'hucre';
import { readXlsx as parseWorkbook } from 'hucre/xlsx';
import { createMissingColumnError, quoteNames } from './columns.ts';
import type { Entry, EntryOptions } from './entry.ts';
import { readRecords, type Row } from './record.ts';
import { createRowParser, findHeader, toColumnNames } from './table.ts';
import { isEmpty } from '../io/values.ts';

const MAX_PART_BYTES = 300e6;

/** The non-empty cells of a sheet, by row index and then column index. Memory does not depend on their addresses. */
type SparseRows = Map<number, unknown[]>;

/** Reads the sheet of a workbook that has a text column. */
export async function* readXlsx(bytes: Uint8Array, options: EntryOptions): AsyncGenerator<Entry> {
  const workbook = await parseWorkbook(bytes, { sparse: true, maxDecompressedBytes: MAX_PART_BYTES }).catch(
    (error: unknown) => {
      throw wrapError('not a readable .xlsx workbook', error);
    },
  );
  const { sheet, rows, headerIndex } = await selectSheet(workbook.sheets, options);
  const rowIndices = [...rows.keys()].filter((index) => index > headerIndex).sort((a, b) => a - b);
  fillMergedCells(rows, rowIndices, sheet);

  const header = rows.get(headerIndex) ?? [];
  const parseRow = createRowParser(header);
  const sheetName = `sheet ${JSON.stringify(sheet.name)}`;
  function* parseRows(): Generator<Row | Entry> {
    for (const index of rowIndices) {
      const cells = rows.get(index) ?? [];
      const location = `${workbook.sheets.length > 1 ? `${sheetName}, ` : ''}row ${index + 1}`;
      const row = parseRow(() => cells.slice(0, header.length), location);
      if (row === undefined) continue;
      // Unlike in CSV, a cell beyond the header cannot be a split text.
      if ('values' in row && cells.length > header.length) {
        for (const [key, value] of Object.entries(cells)) {
          if (Number(key) >= header.length) row.values[`(column ${Number(key) + 1})`] = value;
        }
      }
      yield row;
    }
  }
  for await (const entry of readRecords(parseRows(), { ...options, header: toColumnNames(header) })) {
    yield { ...entry, details: entry.details && `${sheetName}, ${entry.details}` };
  }
}

function getSparseRows({ cells = new Map() }: Sheet): SparseRows {
  const rows: SparseRows = new Map();
  for (const [address, { value }] of cells) {
    if (value === null || value === '') continue;
    const [rowIndex, columnIndex] = address.split(',').map(Number);
    rows.getOrInsertComputed(rowIndex, () => [])[columnIndex] = value;
  }
  return rows;
}

async function selectSheet(
  allSheets: Sheet[],
  options: EntryOptions,
): Promise<{ sheet: Sheet; rows: SparseRows; headerIndex: number }> {
  const sheets = allSheets.filter(({ name }) => name === (options.sheet ?? name));
  if (sheets.length === 0) {
    const names = quoteNames(allSheets.map(({ name }) => name));
    throw new Error(`no sheet is named ${JSON.stringify(options.sheet)} among ${names}`);
  }
  const tables = [];
  for (const sheet of sheets) {
    const rows = getSparseRows(sheet);
    const header = await findHeader((index) => rows.get(index) ?? [], options);
    if (header) tables.push({ sheet, rows, headerIndex: header.index, isExact: header.score >= 1 });
  }
  if (tables.length === 0) {
    const firstRow = [...getSparseRows(sheets[0]).values()].find((cells) => !cells.every(isEmpty));
    throw createMissingColumnError(toColumnNames(firstRow ?? []), 'text', options.columns);
  }
  const candidates = tables.some(({ isExact }) => isExact) ? tables.filter(({ isExact }) => isExact) : tables;
  if (candidates.length > 1) {
    const names = quoteNames(candidates.map(({ sheet }) => sheet.name));
    const description = `the sheets ${names} each have a text column; save one as a file of its own, or`;
    throw new CodedError('ERR_AMBIGUOUS_SHEET', description, 'choose a sheet');
  }
  return candidates[0];
}

/** Copies the value of each merged range down its first column, into those of `rowIndices` that it spans. */
function fillMergedCells(rows: SparseRows, rowIndices: number[], { merges = [] }: Sheet): void {
  for (const { startRow, endRow, startCol } of merges) {
    const value = rows.get(startRow)?.[startCol];
    if (value === undefined || startRow < rowIndices[0]) continue;
    for (const index of rowIndices.slice(bisectLeft(rowIndices, startRow), bisectRight(rowIndices, endRow))) {
      (rows.get(index) as unknown[])[startCol] = value;
    }
  }
}
