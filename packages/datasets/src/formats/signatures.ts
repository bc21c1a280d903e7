import { isPolarityName } from '../labels/labels.ts';
import { scoreHeader } from './columns.ts';
import type { FormatOptions } from './entry.ts';
import { MAX_ROWS_ABOVE_HEADER } from './table.ts';

/** The start of an input, from which its format is detected. */
export interface InputPrefix extends Pick<FormatOptions, 'columns'> {
  /** The non-blank lines, trimmed. There is at least one, and the last may be truncated. */
  lines: string[];
  /** In lower case, without `.gz`. Empty for a stream. */
  extension: string;
}

export const ASPECT_MARK = /\[(B-)?ASP\]/;
export const DELIMITERS = [',', ';', '\t', '|'];

/** Creates a predicate that `pattern` matches at least half of the first 20 lines. */
export function matchMostLines(pattern: RegExp): (prefix: InputPrefix) => boolean {
  return ({ lines }) => {
    const sample = lines.slice(0, 20);
    return 2 * sample.filter((line) => pattern.test(line)).length >= sample.length;
  };
}

/** A single object is a JSON document, unless the extension says otherwise or more lines of a stream may follow. */
export function isJsonLines({ lines, extension }: InputPrefix): boolean {
  const isObject = (line: string): boolean => /^\{\s*".*\}$/s.test(line);
  if (!isObject(lines[0])) return false;
  return lines.length > 1 ? lines[1].startsWith('{') || extension === '.json' : extension !== '.json';
}

export function isJsonDocument({ lines, extension }: InputPrefix): boolean {
  const opening = lines.slice(0, 3).join('');
  if (lines.length > 1 && !/[[{,]$/.test(lines[0])) return false;
  if (/^\[\s*"/.test(opening)) return lines[0] === '[' || /^\["(.*",\s*")?[^"]*"\]$/.test(opening);
  const isJsonLinesFile = extension === '.jsonl' || extension === '.ndjson';
  return /^\[\s*\{\s*"/.test(opening) || (/^\{\s*"[^"]*"\s*:/.test(opening) && (lines[0] === '{' || !isJsonLinesFile));
}

/** Returns the delimiter of a header that names a text column. Without a table's extension, it must be unmistakable. */
export function findHeaderDelimiter({ lines, extension, columns }: InputPrefix): string | undefined {
  const isTableFile = ['.csv', '.tsv', '.tab'].includes(extension);
  const splitCells = (line: string, delimiter: string): string[] =>
    line.split(delimiter).map((cell) => cell.replaceAll('"', '').trim());
  for (const [index, line] of lines.slice(0, MAX_ROWS_ABOVE_HEADER + 1).entries()) {
    for (const delimiter of DELIMITERS) {
      const names = splitCells(line, delimiter);
      const score = names.length > 1 ? scoreHeader(names, columns) : 0;
      if (score === 0) continue;
      // Prose has a space after a comma, and the next line is unlikely to have as many of them.
      const isProse = line.includes(`${delimiter} `) || (score < 1 && delimiter !== '\t' && /[.!?]$/.test(line));
      const nextLine = lines.at(index + 1);
      const fitsNextLine = !nextLine || nextLine.includes('"') || nextLine.split(delimiter).length >= names.length - 1;
      const hasDelimitedRow = fitsNextLine && (!nextLine || nextLine.includes(delimiter) || nextLine.includes('"'));
      if (isTableFile || (hasDelimitedRow && (score >= 2 || (index === 0 && !isProse)))) return delimiter;
    }
  }
  if (isTableFile && scoreHeader(splitCells(lines[0], '\0'), columns) >= 1) return extension === '.csv' ? ',' : '\t';
  return undefined;
}

export function isTokenPerLine({ lines }: InputPrefix): boolean {
  const sample = lines.slice(0, 200).filter((line) => !line.startsWith('-DOCSTART-'));
  const tags = sample.map((line) => /^\S+(?:\s+-X-\s+_)?\s+(O|[BIEST](?:-\w+)?)(?:\s+\S+)?$/.exec(line)?.[1]);
  return sample.length > 1 && tags.includes('O') && tags.filter((tag) => tag).length >= 0.9 * sample.length;
}

/** A review may contain `$T$` by chance, but is not then followed by a target and a label. */
export function isThreeLine({ lines }: InputPrefix): boolean {
  const [sentence, target, label = '', nextSentence = ''] = lines;
  if (!sentence.includes('$T$') || target?.includes('$T$')) return false;
  return /^-?\d+$/.test(label) || isPolarityName(label) || (!label.includes('$T$') && nextSentence.includes('$T$'));
}
