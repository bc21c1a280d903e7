/** Formats `value` with thousands separators. `toLocaleString` would load ICU's locale data, which slows start-up. */
export function formatInteger(value: number): string {
  return String(value).replace(/(?<=^-?\d+)(?=(\d{3})+(?!\d))/g, ',');
}

/** Formats a count with its noun: `1 record`, `1,200 records`. */
export function pluralize(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatInteger(count)} ${count === 1 ? singular : plural}`;
}
