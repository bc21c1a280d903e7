import { min, pairs, sum } from 'd3-array';
import { distance } from 'fastest-levenshtein';
import { POLARITIES } from '../text/sentence.ts';

const MAX_CLASSES = 100;

// A label that is used once among this many can be neither learned nor checked.
const MIN_ASPECTS_FOR_SINGLETON_TYPO = 100;

type Counts = ReadonlyMap<string, number>;

/** The first label that looks like a typo rather than a class, given how often each is used. Labels are in lower case. */
export function findTypo(counts: Counts): { label: string; reason: string } | undefined {
  const labels = [...counts.keys()];
  if (labels.length > MAX_CLASSES) {
    return { label: labels[MAX_CLASSES], reason: `which makes more than ${MAX_CLASSES} different ones` };
  }
  for (const label of labels) {
    const reason = POLARITIES.includes(label) ? undefined : explainTypo(label, counts);
    if (reason) return { label, reason };
  }
  return undefined;
}

function explainTypo(label: string, counts: Counts): string | undefined {
  const count = counts.get(label) ?? 0;
  const others = [...counts.keys()].filter((other) => other !== label);
  const isMuchRarerThan = (other: string): boolean => (counts.get(other) ?? 0) >= (count === 1 ? 2 : 10 * count);

  // "neutral" is German too, so it does not show that "positiv" is a typo.
  const isEnglish = counts.has('positive') || counts.has('negative');
  const intendedLabel = [...(isEnglish ? POLARITIES : []), ...others.filter(isMuchRarerThan)].find((name) =>
    isSimilar(label, name),
  );
  if (intendedLabel) return `which looks like a misspelling of ${JSON.stringify(intendedLabel)}`;

  // A label such as "4 stars" counts as its leading number.
  const value = Number.parseFloat(label);
  const scale = others.map(Number.parseFloat);
  const isScale = others.length >= 2 && !scale.some(Number.isNaN);
  if (isScale && !Number.isNaN(value)) {
    const step = min(pairs(scale.sort((a, b) => a - b)), ([low, high]) => high - low || undefined) ?? 1;
    const isOutlier = scale.every((other) => Math.abs(other - value) > 1.5 * step);
    return isOutlier && others.some(isMuchRarerThan) ? 'which is rare, and far from the other numbers' : undefined;
  }

  const isNonstandard = isScale || (others.length >= 2 && others.every((other) => POLARITIES.includes(other)));
  return count === 1 && (isNonstandard || sum(counts.values()) >= MIN_ASPECTS_FOR_SINGLETON_TYPO)
    ? 'which no other aspect has'
    : undefined;
}

function isSimilar(label: string, name: string): boolean {
  const getDigits = (text: string): string => text.replace(/\D/g, '');
  const sortLetters = (text: string): string => Array.from(text).sort().join('');
  const [short, long] = [label, name].sort((a, b) => a.length - b.length);
  if (long.length < 3 || getDigits(label) !== getDigits(name)) return false;
  const edits = distance(label, name);
  // Two edits are a swap of letters, or two typos in a long word, but not the prefix of "unsatisfied".
  return (
    edits === 1 ||
    (edits === 2 && (sortLetters(label) === sortLetters(name) || (name.length >= 7 && !long.endsWith(short))))
  );
}
