import { withLocation } from '@aspectgraph/messages';
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import type { Span } from '../text/sentence.ts';
import { mapAspects, createMention, type Entry, type EntryOptions, type ParsedRecord, type Mention } from './entry.ts';
import { findNearestOccurrence, readCharacterSpan } from './offsets.ts';

const CONTAINERS = ['Reviews', 'Review', 'sentences'];

/**
 * Reads the XML of SemEval-2014 and MAMS (`sentences` > `sentence` > `aspectTerms` > `aspectTerm`), and that of
 * SemEval-2015, 2016 and OATS (`Reviews` > `Review` > `sentences` > `sentence` > `Opinions` > `Opinion`).
 */
export function readSemevalXml(content: string, { labeled }: EntryOptions): Entry[] {
  const { root } = withLocation('malformed XML', () => parseXml(content));
  if (!root || !CONTAINERS.includes(root.name)) {
    throw new Error(`the root element is <${root?.name}>; SemEval and MAMS files have <sentences> or <Reviews>`);
  }
  const sentences = findSentences(root);
  // Test sets are distributed without annotations, and some have categories only. Their aspects are still to be found.
  const hasTerms = labeled || sentences.some(hasAspectTerm);
  return sentences.flatMap((element, index) => {
    const { sid, id = sid, OutOfScope } = element.attributes;
    // These sentences were not annotated, so they are no evidence that a text has no aspect.
    const isOutOfScope = OutOfScope?.toUpperCase() === 'TRUE';
    if (labeled && isOutOfScope) return [];
    const location = `sentence ${index + 1}${id === undefined ? '' : ` (id ${JSON.stringify(id)})`}`;
    const read = (): ParsedRecord => ({
      ...readSentence(element),
      ...((!hasTerms || isOutOfScope) && { mentions: undefined }),
    });
    return { location, fields: { ...element.attributes }, read };
  });
}

function hasAspectTerm(element: XmlElement): boolean {
  const { term, target = 'NULL' } = element.attributes;
  return term !== undefined || target !== 'NULL' || getChildElements(element).some(hasAspectTerm);
}

function getChildElements(element: XmlElement): XmlElement[] {
  return element.children.filter((child) => child instanceof XmlElement);
}

function findSentences(element: XmlElement): XmlElement[] {
  return CONTAINERS.includes(element.name) ? getChildElements(element).flatMap(findSentences) : [element];
}

function readSentence(sentence: XmlElement): ParsedRecord {
  if (sentence.name !== 'sentence') throw new Error(`expected <sentence>, found <${sentence.name}>`);
  const texts = getChildElements(sentence).filter(({ name }) => name === 'text');
  if (texts.length !== 1) throw new Error(`expected one <text>, found ${texts.length}`);
  const [{ text }] = texts;
  const aspects = findAspects(sentence);
  const kind = aspects.some(({ name }) => name === 'Opinion') ? 'opinions' : 'benchmark';
  return { kind, text, mentions: mapAspects(aspects, (aspect) => readAspect(aspect, text)) };
}

function findAspects(parent: XmlElement): XmlElement[] {
  return getChildElements(parent).flatMap((element) => {
    if (element.name === 'aspectTerm' || element.name === 'Opinion') return [element];
    // Categories belong to another task and have no span in the text.
    if (element.name === 'aspectCategory') return [];
    // Ignoring these would silently drop labels.
    if (element.name === 'sentence' || 'polarity' in element.attributes) {
      throw new Error(`unexpected <${element.name}>; aspects are read from <aspectTerm> and <Opinion>`);
    }
    return findAspects(element);
  });
}

function readAspect({ name, attributes }: XmlElement, text: string): Mention {
  const { target = 'NULL', term = name === 'Opinion' ? target : undefined, from, to, polarity } = attributes;
  const opinion = findOatsSpan(text, attributes.opinion_phrase, attributes.opinion_phrase_from);
  if (name === 'Opinion' && term === 'NULL') return { term: '', label: polarity, opinion };
  if (term === undefined) throw new Error('"term" is missing');
  if (from !== undefined || !('target_from' in attributes || 'opinion_phrase' in attributes)) {
    return createMention(text, readCharacterSpan(text, { from, to }, term), polarity);
  }
  const span = findOatsSpan(text, term, attributes.target_from);
  return { ...(span ? createMention(text, span, polarity) : { term, label: polarity }), opinion };
}

/** OATS's end offsets are inclusive, and its offsets are inexact after some non-ASCII letters, so only the start is used. */
function findOatsSpan(text: string, phrase?: string, start?: string): Span | undefined {
  if (phrase === undefined || phrase === 'NULL' || !/^\d+$/.test(start ?? '')) return undefined;
  return findNearestOccurrence(text, phrase, Number(start));
}
