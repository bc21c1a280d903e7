import { parseDataset } from '../src/read-dataset.ts';
import { readTexts } from '../src/read-texts.ts';
import { createTempFile } from './helpers.ts';

/** The sentences of a file with this content. */
export function read(content, options = {}) {
  return parseDataset({ path: 'file', bytes: Buffer.from(content) }, options);
}

/** A file's sentences in the form `Cold [tea|negative] and [cake]`, and its skips in the form `row 2: conflict`. */
export async function summarizeDataset(content, options = {}) {
  const skips = [];
  const sentences = await read(content, {
    ...options,
    onSkip: ({ place, reason }) => skips.push(`${place}: ${reason}`),
  });
  const marked = sentences.map(({ text, aspects, unlabelled = [] }) =>
    [...aspects, ...unlabelled]
      .sort((a, b) => b.start - a.start)
      .reduce(
        (marked, { start, end, term = text.slice(start, end), polarity }) =>
          `${marked.slice(0, start)}[${term}${polarity ? `|${polarity}` : ''}]${marked.slice(end)}`,
        text,
      ),
  );
  return [...marked, ...skips];
}

/** Reads `content` from a file with `readTexts`. `inputs` has each record as `text` or `text => term, term`. */
export async function readAllTexts(content, { name = 'reviews', ...options } = {}) {
  const messages = [];
  const path = await createTempFile(content, name);
  const log = (message) => messages.push(message.replace(path, name));
  const records = await Array.fromAsync(readTexts(path, { ...options, log }));
  const inputs = records.map(({ text, aspects, error }) => {
    const terms = aspects?.map((aspect) =>
      typeof aspect === 'string' ? aspect : text.slice(aspect.start, aspect.end),
    );
    return error ?? (terms?.length ? `${text} => ${terms.join(', ')}` : text);
  });
  return { records, inputs, messages };
}
