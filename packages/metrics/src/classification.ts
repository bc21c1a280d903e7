import { checkLabels, checkSameLength, type Label } from './checks.ts';
import { indexClasses, type ClassOptions } from './classes.ts';
import { mean } from './summary.ts';

const MAX_CONFUSION_CLASSES = 5_000;

export interface ClassScore<L extends Label = Label> {
  label: L;
  precision: number;
  recall: number;
  f1: number;
  /** How often the class occurs in `gold`. */
  support: number;
}

export interface ConfusionMatrix<L extends Label = Label> {
  classes: L[];
  /** `counts[i][j]` items of class `classes[i]` were predicted as `classes[j]`. */
  counts: number[][];
}

/** The fraction of correct predictions. */
export function accuracy<L extends Label>(gold: ArrayLike<L>, predicted: ArrayLike<L>): number {
  checkPredictions(gold, predicted);
  let correctCount = 0;
  for (let i = 0; i < gold.length; i++) if (gold[i] === predicted[i]) correctCount++;
  return correctCount / gold.length;
}

/** Precision, recall, F1 and support of each class. A ratio with a zero denominator is 0. */
export function classScores<L extends Label>(
  gold: ArrayLike<L>,
  predicted: ArrayLike<L>,
  { classes }: ClassOptions<L> = {},
): ClassScore<L>[] {
  checkPredictions(gold, predicted);
  const index = indexClasses([gold, predicted], classes);
  const counts = Array.from(index.keys(), (label) => ({ label, truePositives: 0, predictedCount: 0, support: 0 }));
  for (let i = 0; i < gold.length; i++) {
    const goldIndex = index.get(gold[i]);
    const predictedIndex = index.get(predicted[i]);
    if (predictedIndex !== undefined) counts[predictedIndex].predictedCount++;
    if (goldIndex === undefined) continue;
    counts[goldIndex].support++;
    if (goldIndex === predictedIndex) counts[goldIndex].truePositives++;
  }
  return counts.map(({ label, truePositives, predictedCount, support }) => ({
    label,
    precision: divideOrZero(truePositives, predictedCount),
    recall: divideOrZero(truePositives, support),
    f1: divideOrZero(2 * truePositives, predictedCount + support),
    support,
  }));
}

/** The unweighted mean of the classes' F1 scores. */
export function macroF1<L extends Label>(
  gold: ArrayLike<L>,
  predicted: ArrayLike<L>,
  options?: ClassOptions<L>,
): number {
  return mean(classScores(gold, predicted, options).map(({ f1 }) => f1));
}

/** Counts by gold class (rows) and predicted class (columns). Items with a label outside `classes` are omitted. */
export function confusionMatrix<L extends Label>(
  gold: ArrayLike<L>,
  predicted: ArrayLike<L>,
  { classes }: ClassOptions<L> = {},
): ConfusionMatrix<L> {
  checkPredictions(gold, predicted);
  const index = indexClasses([gold, predicted], classes);
  if (index.size > MAX_CONFUSION_CLASSES) {
    throw new RangeError(`a confusion matrix takes at most ${MAX_CONFUSION_CLASSES} classes, but got ${index.size}`);
  }
  const counts = Array.from(index, () => new Array<number>(index.size).fill(0));
  for (let i = 0; i < gold.length; i++) {
    const row = index.get(gold[i]);
    const column = index.get(predicted[i]);
    if (row !== undefined && column !== undefined) counts[row][column]++;
  }
  return { classes: [...index.keys()], counts };
}

function checkPredictions(gold: ArrayLike<Label>, predicted: ArrayLike<Label>): void {
  checkLabels('gold', gold);
  checkLabels('predicted', predicted, gold[0]);
  checkSameLength('gold', gold, 'predicted', predicted);
}

function divideOrZero(numerator: number, denominator: number): number {
  return denominator === 0 ? 0 : numerator / denominator;
}
