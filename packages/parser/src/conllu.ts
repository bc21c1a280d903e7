import type { Tree, Word } from '@aspectgraph/datasets';

/** A sentence with its dependency tree. The words' offsets index `text`. */
export interface ParsedText extends Tree {
  text: string;
  /** Each word's universal part-of-speech tag. */
  tags: string[];
}

const COLUMN_COUNT = 10;

interface Row {
  line: number;
  form: string;
  tag: string;
  head: number;
  relation: string;
}

/**
 * Parses CoNLL-U, skipping multiword-token lines and empty nodes. A sentence's text is its `# text` comment if that
 * matches its words, and otherwise the words joined by spaces. An error names the line and the cause.
 */
export function readConllu(content: string): ParsedText[] {
  const sentences: ParsedText[] = [];
  let rows: Row[] = [];
  let commentText = '';
  for (const [index, raw] of [...content.split('\n'), ''].entries()) {
    const line = raw.trim();
    if (line === '') {
      if (rows.length === 0) continue;
      sentences.push(toSentence(rows, commentText));
      [rows, commentText] = [[], ''];
    } else if (line.startsWith('#')) {
      commentText = /^#\s*text\s*=\s*(.*)$/s.exec(line)?.[1] ?? commentText;
    } else if (!/^\d+[-.]\d+\t/.test(line)) {
      rows.push(toRow(line, index + 1, rows.length + 1));
    }
  }
  return sentences;
}

function toRow(text: string, line: number, position: number): Row {
  const fields = text.split('\t');
  const [id, form, , tag, , , head, relation] = fields;
  const createError = (cause: string): Error => new Error(`line ${line}: ${cause}`);
  if (fields.length !== COLUMN_COUNT)
    throw createError(`expected ${COLUMN_COUNT} tab-separated columns, but found ${fields.length}`);
  if (id !== String(position)) throw createError(`expected word ${position}, but found ${JSON.stringify(id)}`);
  if (form.trim() === '') throw createError('the word is blank');
  if (!/^\d+$/.test(head)) throw createError(`the head must be a non-negative integer, not ${JSON.stringify(head)}`);
  return { line, form, tag, head: Number(head), relation };
}

function toSentence(rows: Row[], commentText: string): ParsedText {
  const invalidRow = rows.find(({ head }) => head > rows.length);
  if (invalidRow)
    throw new Error(`line ${invalidRow.line}: head ${invalidRow.head} is past the last word, ${rows.length}`);
  const forms = rows.map(({ form }) => form.trim());
  const text = locateWords(forms, commentText) ? commentText : forms.join(' ');
  return {
    text,
    words: locateWords(forms, text) as Word[],
    tags: rows.map(({ tag }) => tag),
    heads: rows.map(({ head }) => head),
    relations: rows.map(({ relation }) => relation),
  };
}

/** Returns the words with their offsets, if `text` consists of exactly `forms` and whitespace. */
function locateWords(forms: string[], text: string): Word[] | undefined {
  const words: Word[] = [];
  let end = 0;
  for (const form of forms) {
    let start = end;
    while (/\s/.test(text.charAt(start))) start++;
    if (!text.startsWith(form, start)) return undefined;
    end = start + form.length;
    words.push({ text: form, start, end });
  }
  return end === text.length ? words : undefined;
}

/** Writes CoNLL-U. The format has no way to escape a tab or a line break, so each becomes a space. */
export function writeConllu(sentences: readonly ParsedText[]): string {
  const replaceSeparators = (text: string): string => text.replace(/[\t\n\r]/g, ' ');
  const blocks = sentences.map(({ text, words, tags, heads, relations }, sentenceIndex) => {
    const rows = words.map((word, i) => {
      const misc = words[i + 1]?.start === word.end ? 'SpaceAfter=No' : '_';
      return [i + 1, replaceSeparators(word.text), '_', tags[i], '_', '_', heads[i], relations[i], '_', misc].join(
        '\t',
      );
    });
    const sentenceText = replaceSeparators(text.slice(words[0]?.start, words.at(-1)?.end));
    return [`# sent_id = ${sentenceIndex + 1}`, `# text = ${sentenceText}`, ...rows, '', ''].join('\n');
  });
  return blocks.join('');
}
