import { group, least, pairs, sort } from 'd3-array';
import type { Element } from 'hast';
import { h } from 'hastscript';
import type { ScoredAspect } from '../core/results.ts';
import { getLabelStyle } from './label-style.ts';

/**
 * Renders `text` with its aspects marked and numbered from 1. Of overlapping aspects, the shortest determines the
 * color.
 */
export function renderMarkedText(text: string, aspects: readonly ScoredAspect[], labels: readonly string[]): Element {
  const boundaries = sort(
    new Set([0, text.length, ...aspects.flatMap(({ start, end }) => [start, end])]),
    (offset) => offset,
  );
  const aspectsByStart = group(aspects.keys(), (index) => aspects[index].start);
  let activeAspects: number[] = [];
  const segments = pairs(boundaries).map(([from, to]) => {
    activeAspects = [
      ...activeAspects.filter((index) => aspects[index].end > from),
      ...(aspectsByStart.get(from) ?? []),
    ];
    const shortest = least(activeAspects, (index) => aspects[index].end - aspects[index].start);
    if (shortest === undefined) return text.slice(from, to);
    const { polarity } = aspects[shortest];
    const ends = activeAspects.filter((index) => aspects[index].end === to).map((index) => index + 1);
    const properties = {
      class: activeAspects.length > 1 ? 'shared' : undefined,
      style: getLabelStyle(labels, polarity),
      title: polarity,
      // CSS renders the numbers, so that copied text excludes them.
      dataEnds: ends.join(',') || undefined,
    };
    return h('mark', properties, text.slice(from, to));
  });
  return h('p.text', { dir: 'auto' }, segments);
}
