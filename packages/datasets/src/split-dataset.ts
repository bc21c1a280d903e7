import { group, shuffler } from 'd3-array';
import seedrandom from 'seedrandom';
import type { Splits } from './dataset.ts';
import type { Polarity, Sentence } from './text/sentence.ts';

const VALIDATION_FRACTION = 0.1;

/** The sentences that share a text, and their distinct labels. `null` is the label of a text with no aspect. */
interface TextGroup {
  key: string;
  labels: (string | null)[];
}

/** The groups that have one label. */
interface Stratum {
  groups: TextGroup[];
  validationCount: number;
}

/**
 * Returns the three splits of a run. Without a `validation` split, `seed` selects 10% of the distinct training texts,
 * stratified by label. All copies of a text are in one split, and sentences keep their order.
 */
export function splitDataset<Label extends string = Polarity>(
  { train, validation, test }: Omit<Splits<Label>, 'validation'> & Partial<Splits<Label>>,
  { seed }: { seed: number | string },
): Splits<Label> {
  if (validation) return { train, validation, test };
  const groups = Array.from(group(train, getTextKey), ([key, sentences]): TextGroup => {
    const labels = new Set(sentences.flatMap(({ aspects }) => aspects.map(({ polarity }) => polarity)));
    return { key, labels: labels.size > 0 ? [...labels] : [null] };
  });
  if (groups.length < 2) {
    throw new Error(`A validation split requires at least 2 distinct training texts, got ${groups.length}`);
  }
  const validationKeys = selectValidationKeys(shuffler(seedrandom.alea(`validation:${seed}`))(groups));
  return {
    train: train.filter((sentence) => !validationKeys.has(getTextKey(sentence))),
    validation: train.filter((sentence) => validationKeys.has(getTextKey(sentence))),
    test,
  };
}

/** Returns a key that is equal for texts that differ only in letter case, whitespace or Unicode normalization. */
export function getTextKey({ text }: Pick<Sentence, 'text'>): string {
  return text.normalize().toLowerCase().replace(/\s+/g, '');
}

/**
 * Iterative stratification: labels are processed from rarest to most frequent, and each one assigns its remaining
 * groups. A label's quota is at least one group, but its last training group is never selected.
 */
function selectValidationKeys(shuffledGroups: TextGroup[]): Set<string> {
  const strata = new Map<string | null, Stratum>();
  const getStrata = ({ labels }: TextGroup): Stratum[] =>
    labels.map((label) => strata.getOrInsertComputed(label, () => ({ groups: [], validationCount: 0 })));
  for (const textGroup of shuffledGroups) for (const { groups } of getStrata(textGroup)) groups.push(textGroup);

  const validationKeys = new Set<string>();
  const assigned = new Set<TextGroup>();
  for (const stratum of [...strata.values()].sort((a, b) => a.groups.length - b.groups.length)) {
    const quota = Math.max(1, Math.round(stratum.groups.length * VALIDATION_FRACTION));
    const unassigned = stratum.groups.filter((textGroup) => !assigned.has(textGroup));
    // A label that only occurs beside rarer labels may need one of their training groups.
    for (const textGroup of [...unassigned, ...stratum.groups]) {
      if (stratum.validationCount >= (assigned.has(textGroup) ? 1 : quota)) break;
      const affected = getStrata(textGroup);
      if (validationKeys.has(textGroup.key)) continue;
      if (affected.some(({ groups, validationCount }) => groups.length - validationCount === 1)) continue;
      validationKeys.add(textGroup.key);
      for (const affectedStratum of affected) affectedStratum.validationCount++;
    }
    for (const textGroup of unassigned) assigned.add(textGroup);
  }
  return validationKeys.size > 0 ? validationKeys : new Set([shuffledGroups[0].key]);
}
