/** A table row or a JSON object, by column name. */
export type Values = Record<string, unknown>;

/** Whether a JSON value is an object. */
export function isRecord(value: unknown): value is Values {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

/** Whether a cell or JSON value is absent or blank. */
export function isEmpty(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && value.trim() === '');
}

/** Whether a cell holds the result of a failed formula, such as `#N/A`. */
export function isSpreadsheetError(value: unknown): boolean {
  return (
    typeof value === 'string' && /^\s*#(N\/A|NAME\?|(NULL|DIV\/0|VALUE|REF|NUM|SPILL|CALC|ERROR)!)\s*$/.test(value)
  );
}

/** Converts the value of the column that has `role` to a string. */
export function readString(value: unknown, role: string): string {
  if (isSpreadsheetError(value)) throw new Error(`the ${role} is the spreadsheet error ${String(value).trim()}`);
  if (typeof value !== 'object') return String(value);
  throw new Error(`the ${role} must be a string, not ${value instanceof Date ? 'a date' : 'a list or an object'}`);
}
