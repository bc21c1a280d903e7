import { withLocation } from '@aspectgraph/messages';
import type { Span, Tree } from '../text/sentence.ts';

/** An aspect as written in a file. */
export interface Mention {
  /** Empty for an opinion with no target. */
  term: string;
  /** Absent where the file gives only the term. */
  span?: Span;
  /** Other spans that the file marks for the same label. */
  repeats?: Span[];
  label?: unknown;
  /** The words that express the sentiment, where the file marks them. */
  opinion?: Span;
}

/** The content of one record. */
export interface ParsedRecord {
  /**
   * - `benchmark`: a sentence whose aspects are kept as listed, with the three standard labels.
   * - `sentence`: a sentence with all its aspects.
   * - `opinions`: the same, but an aspect is listed once for each opinion of it.
   * - `aspect`: one of the records that may share a text.
   * - `signed`: the same, with -1, 0 and 1 for the standard labels.
   */
  kind: 'benchmark' | 'sentence' | 'opinions' | 'aspect' | 'signed';
  text: string;
  /** Absent where the record has no aspect annotations. */
  mentions?: Mention[];
  tree?: Tree;
  /** Keeps repeated and contradictory labels of one span, because published scores count them. */
  keepDuplicates?: boolean;
}

/** One record of a file, in any format. */
export interface Entry {
  /** Such as `row 12`. */
  location: string;
  /** The columns that are neither the text nor its aspects. */
  fields: Record<string, unknown>;
  /** Throws if the record is invalid. Later records remain readable. */
  read: () => ParsedRecord;
  /** What the record was read from, beyond the file's format: its sheet and columns. */
  details?: string;
}

export interface FormatOptions {
  /** The names of columns or keys, where they are not the default ones. */
  columns?: { text?: string; aspect?: string; label?: string };
  /** The sheet of a workbook. Default: the only one with a text column. */
  sheet?: string;
}

/** The options of a format's reader. */
export interface EntryOptions extends FormatOptions {
  /** Whether a table's or JSON record's aspect columns are treated as ordinary fields. */
  ignoreAspects?: boolean;
  /** Whether the records must have aspects and labels. */
  labeled: boolean;
  /** Maximum wait for input that only helps detection. Set for a pipe or a terminal, and not for a file. */
  timeoutMs?: number;
  /** Whether plain text is searched for aspect marks, because its format was detected from its start only. */
  detectMarks?: boolean;
}

/** A record that cannot be read. */
export function createInvalidEntry(location: string, error: unknown): Entry {
  const read = (): never => {
    throw error;
  };
  return { location, fields: {}, read };
}

/** Reads each of a record's aspects, and names the one that fails. */
export function mapAspects<T, Result>(aspects: readonly T[], read: (aspect: T) => Result): Result[] {
  return aspects.map((aspect, index) => withLocation(`aspect ${index + 1}`, () => read(aspect)));
}

/** Creates the mention at `span`, without the whitespace at its ends. */
export function createMention(text: string, span: Span, label: unknown): Mention {
  const covered = text.slice(span.start, span.end);
  const term = covered.trim();
  if (term === '') throw new Error('the term is blank');
  const start = span.start + covered.indexOf(term);
  return { term, span: { start, end: start + term.length }, label };
}
