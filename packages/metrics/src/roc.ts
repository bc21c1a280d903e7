import { inspect } from 'node:util';
import { checkLabels, checkNumbers, checkRows, checkSameLength, type Label } from './checks.ts';
import { indexClasses, type ClassOptions } from './classes.ts';
import { mean } from './summary.ts';

export interface RocCurve {
  falsePositiveRates: number[];
  truePositiveRates: number[];
  /** Point i classifies an item as positive if its score is at least `thresholds[i]`. The first is Infinity. */
  thresholds: number[];
  /** The area under the curve. */
  auc: number;
}

/**
 * The ROC curve of the class `positive` against the rest, with a point for each distinct score.
 * If `gold` has no positive or no negative item, that rate and the area are NaN, as in scikit-learn.
 */
export function rocCurve<L extends Label>(
  gold: ArrayLike<L>,
  scores: ArrayLike<number>,
  { positive }: { positive: L },
): RocCurve {
  checkLabels('gold', gold);
  checkNumbers('scores', scores);
  checkSameLength('gold', gold, 'scores', scores);
  if (typeof positive !== typeof gold[0] || Number.isNaN(positive)) {
    throw new TypeError(`positive must be a ${typeof gold[0]} like the labels of gold, but is ${inspect(positive)}`);
  }

  const order = Array.from(scores, (_, i) => i).sort((a, b) => scores[b] - scores[a]);
  const thresholds = [Infinity];
  const truePositives = [0];
  const falsePositives = [0];
  let positives = 0;
  let negatives = 0;
  let area = 0;
  order.forEach((item, rank) => {
    if (gold[item] === positive) positives++;
    else negatives++;
    // No threshold separates tied scores, so they make one diagonal step.
    if (rank + 1 < order.length && scores[order[rank + 1]] === scores[item]) return;
    const last = thresholds.length - 1;
    area += ((negatives - falsePositives[last]) * (positives + truePositives[last])) / 2;
    thresholds.push(scores[item]);
    truePositives.push(positives);
    falsePositives.push(negatives);
  });
  return {
    falsePositiveRates: falsePositives.map((count) => count / negatives),
    truePositiveRates: truePositives.map((count) => count / positives),
    thresholds,
    auc: area / (positives * negatives),
  };
}

/**
 * The unweighted mean of the one-vs-rest areas. `scores[i][j]` is item i's score for `classes[j]`.
 * It is NaN if a class never occurs in `gold`, as in scikit-learn.
 */
export function macroAuc<L extends Label>(
  gold: ArrayLike<L>,
  scores: readonly ArrayLike<number>[],
  { classes }: ClassOptions<L> = {},
): number {
  checkLabels('gold', gold);
  checkRows('scores', scores);
  checkSameLength('gold', gold, 'scores', scores);
  const index = indexClasses([gold], classes);
  if (scores[0].length !== index.size) {
    throw new RangeError(
      `scores has ${scores[0].length} columns for ${index.size} classes; name the class of each column in classes`,
    );
  }
  for (let i = 0; i < gold.length; i++) {
    if (!index.has(gold[i])) throw new RangeError(`gold[${i}] is ${inspect(gold[i])}, which is not in classes`);
  }
  const areas = Array.from(index, ([positive, column]) => {
    const classScores = scores.map((row) => row[column]);
    return rocCurve(gold, classScores, { positive }).auc;
  });
  return mean(areas);
}
