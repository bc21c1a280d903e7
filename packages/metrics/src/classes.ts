import { inspect } from 'node:util';
import { checkLabels, type Label } from './checks.ts';

export interface ClassOptions<L extends Label> {
  /** The classes to report, in order. By default, every label that occurs, sorted. */
  classes?: readonly L[];
}

/** Maps each of `classes`, or else each sorted label of `lists`, to its index. */
export function indexClasses<L extends Label>(lists: ArrayLike<L>[], classes?: readonly L[]): Map<L, number> {
  if (classes !== undefined) checkLabels('classes', classes, lists[0][0]);
  const index = new Map<L, number>();
  for (const label of classes ?? getSortedLabels(lists)) {
    if (index.has(label)) throw new RangeError(`classes lists ${inspect(label)} twice`);
    index.set(label, index.size);
  }
  return index;
}

function getSortedLabels<L extends Label>(lists: ArrayLike<L>[]): L[] {
  const labels = new Set<L>();
  for (const list of lists) for (let i = 0; i < list.length; i++) labels.add(list[i]);
  return [...labels].sort((a, b) => (a < b ? -1 : 1));
}
