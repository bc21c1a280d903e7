import { getErrorMessage } from '@aspectgraph/messages';
import { group, sort } from 'd3-array';
import { findTerm } from './text/find-term.ts';
import type { ParsedRecord, Mention } from './formats/entry.ts';
import type { InvalidRecord } from './invalid-records.ts';
import { createLabelResolver, findMissingLabels, type LabelOptions } from './labels/labels.ts';
import { POLARITIES, type Aspect, type Sentence, type Span } from './text/sentence.ts';
import { getSpanKey, indexBySpan } from './text/span-key.ts';

/** An aspect that a reader omitted. */
export interface Skip {
  /**
   * - `conflict`: labeled both positive and negative, which is none of the classes.
   * - `no target`: an opinion with no term in the text, such as a `NULL` target.
   * - `not found`: a term without offsets that is not in the text as whole words.
   * - `ambiguous`: a term without offsets that occurs several times, so that its span is unknown.
   * - `contradictory`: one of several different labels for the same span.
   * - `duplicate`: the same span and label again.
   */
  reason: 'conflict' | 'no target' | 'not found' | 'ambiguous' | 'contradictory' | 'duplicate';
  /** Where it is in the file, such as `sentence 12: aspect 2`. */
  place: string;
  /** Empty for `no target`. */
  term: string;
}

/** A record with its location in the file. */
export type LocatedRecord = ParsedRecord & { location: string };

/** A mention that will become an aspect or a `Skip`. */
interface Candidate extends Mention {
  location: string;
  polarity?: string;
  skip?: Skip['reason'];
  /** Whether its label is missing or unknown, which is reported as an invalid record and not as a skip. */
  isInvalid?: boolean;
}

export interface AssembleOptions {
  labels?: readonly string[];
  onSkip?: (skip: Skip) => void;
  /** Receives the aspects whose label is missing, then those whose label is not in the set. It may throw. */
  onInvalid: (records: InvalidRecord[]) => void;
}

/** Converts a file's records to sentences: resolves the labels, groups by text, and finds the terms that lack offsets. */
export function assembleSentences(
  items: readonly LocatedRecord[],
  { labels, onSkip, onInvalid }: AssembleOptions,
): Sentence<string>[] {
  const records = items.map((item) => ({ item, candidates: createCandidates(item) }));
  const labelOptions = {
    labels: labels ?? (items.every(({ kind }) => kind === 'benchmark') ? POLARITIES : undefined),
    signed: items.some(({ kind }) => kind === 'signed'),
  };
  resolveLabels(
    records.flatMap(({ candidates }) => candidates),
    labelOptions,
    onInvalid,
  );

  // A copy of a text may have other whitespace characters, which leaves its offsets valid.
  const groups = group(records, ({ item }, index) => (canShareText(item) ? item.text.replace(/\s/g, ' ') : index));
  return Array.from(groups.values(), (members) => {
    const [{ item }] = members;
    const candidates = members.flatMap((member) => member.candidates);
    locateTerms(candidates, item);
    const validCandidates = candidates.filter(({ isInvalid }) => !isInvalid);
    if (item.kind !== 'benchmark' && !item.keepDuplicates) mergeDuplicates(validCandidates);
    for (const candidate of validCandidates) {
      if (candidate.polarity === undefined) candidate.skip ??= 'conflict';
      if (candidate.skip) onSkip?.({ reason: candidate.skip, place: candidate.location, term: candidate.term });
    }
    return createSentence(item, candidates);
  });
}

/** Sets each candidate's `polarity`, or `isInvalid`. The labels of implicit opinions are not validated. */
function resolveLabels(candidates: Candidate[], options: LabelOptions, onInvalid: AssembleOptions['onInvalid']): void {
  const rejectCandidates = (uncheckedCandidates: Candidate[], causes: (string | Error | undefined)[]): Candidate[] => {
    uncheckedCandidates.forEach((candidate, index) => (candidate.isInvalid = causes[index] !== undefined));
    onInvalid(
      causes.flatMap((cause, index) =>
        cause ? [{ location: uncheckedCandidates[index].location, message: getErrorMessage(cause), cause }] : [],
      ),
    );
    return uncheckedCandidates.filter(({ isInvalid }) => !isInvalid);
  };
  const targeted = candidates.filter(({ skip }) => !skip);
  const labeled = rejectCandidates(targeted, findMissingLabels(targeted, options));
  const resolveLabel = createLabelResolver(labeled, options);
  const errors = new Map<Candidate, Error>();
  for (const candidate of candidates.filter(({ isInvalid }) => !isInvalid)) {
    const result = resolveLabel(candidate.label);
    if (result instanceof Error) errors.set(candidate, result);
    else candidate.polarity = result;
  }
  rejectCandidates(
    labeled,
    labeled.map((candidate) => errors.get(candidate)),
  );
}

function canShareText({ kind }: ParsedRecord): boolean {
  return kind === 'aspect' || kind === 'signed';
}

function createCandidates(item: LocatedRecord): Candidate[] {
  return (item.mentions ?? []).map((mention, index, { length }) => ({
    ...mention,
    location: canShareText(item) && length === 1 ? item.location : `${item.location}: aspect ${index + 1}`,
    skip: mention.term === '' ? 'no target' : undefined,
  }));
}

/** Sets the span of each candidate that has only a term, if it is unambiguous. */
function locateTerms(candidates: Candidate[], { text, kind }: ParsedRecord): void {
  const unlocated = candidates.filter(({ span, skip }) => !span && !skip);
  const terms = group(unlocated, ({ term }) => term.toLowerCase());
  for (const [, members] of sort(terms, ([term]) => -term.length)) {
    const occurrences = findTerm(text, members[0].term);
    // Where "battery life" is an aspect, its "battery" is not a match.
    const uncoveredOccurrences = occurrences.filter(
      (occurrence) => !candidates.some(({ span }) => span && isInside(occurrence, span)),
    );
    const spans = uncoveredOccurrences.length > 0 ? uncoveredOccurrences : occurrences;
    const isOneToOne =
      kind !== 'opinions' &&
      spans.length === members.length &&
      members.every(({ polarity }) => polarity === members[0].polarity);
    members.forEach((candidate, index) => {
      if (spans.length === 1 || isOneToOne) candidate.span = spans[isOneToOne ? index : 0];
      else candidate.skip = spans.length === 0 ? 'not found' : 'ambiguous';
    });
    if (members[0].skip) members[0].repeats = spans;
  }
}

function isInside(inner: Span, outer: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end && outer.end - outer.start > inner.end - inner.start;
}

/** Leaves at most one candidate on each span. */
function mergeDuplicates(candidates: Candidate[]): void {
  for (const members of group(candidates, ({ span }, index) => (span ? getSpanKey(span) : index)).values()) {
    if (members.some(({ polarity }) => polarity !== members[0].polarity)) {
      for (const candidate of members) candidate.skip = 'contradictory';
    } else {
      for (const candidate of members.slice(1)) candidate.skip = 'duplicate';
    }
  }
}

function createSentence({ text, tree }: ParsedRecord, candidates: Candidate[]): Sentence<string> {
  // Duplicates of an aspect contribute their opinions to it.
  const candidatesBySpan = group(candidates, ({ span }) => span && getSpanKey(span));
  const aspects = candidates.flatMap(({ span, polarity, skip }): Aspect<string>[] => {
    if (!span || polarity === undefined || skip) return [];
    const opinions = removeDuplicateSpans(
      candidatesBySpan.get(getSpanKey(span))?.flatMap(({ opinion }) => opinion ?? []) ?? [],
    );
    return [{ term: text.slice(span.start, span.end), ...span, polarity, ...(opinions.length > 0 && { opinions }) }];
  });
  const aspectKeys = new Set(aspects.map(getSpanKey));
  const spans = candidates.flatMap(({ span, repeats = [] }) => (span ? [span, ...repeats] : repeats));
  const unlabelled = removeDuplicateSpans(spans).filter((span) => !aspectKeys.has(getSpanKey(span)));
  const implicit = candidates.flatMap(({ skip, polarity, opinion }) =>
    skip === 'no target' && polarity !== undefined ? [{ polarity, ...(opinion && { opinion }) }] : [],
  );
  return {
    text,
    aspects,
    ...(unlabelled.length > 0 && { unlabelled }),
    ...(implicit.length > 0 && { implicit }),
    ...(tree && { tree }),
  };
}

function removeDuplicateSpans(spans: Span[]): Span[] {
  return [...indexBySpan(spans).values()];
}
