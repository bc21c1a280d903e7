import seedrandom from 'seedrandom';
import type { Label } from './checks.ts';
import { indexClasses } from './classes.ts';

/** A run's scores on the test set itself, at index 0, and then on each resample. */
export type ResampledScores = Record<'accuracy' | 'macroF1', Float64Array>;

interface Resampling<L extends Label> {
  gold: ArrayLike<L>;
  sentences: ArrayLike<Label>;
  resamples: number;
  seed: number;
}

/** Scores every run on the same resamples, each of which draws whole sentences with replacement. */
export function resampleScores<L extends Label>(
  runs: ArrayLike<L>[],
  { gold, sentences, resamples, seed }: Resampling<L>,
): ResampledScores[] {
  const classes = indexClasses([gold, ...runs]);
  const groups = indexClasses([sentences]);
  const actual = encodeLabels(gold, classes);
  const sentenceIndices = encodeLabels(sentences, groups);
  // Only a run's errors are visited: a class's true positives are its support minus its false negatives.
  const runStates = runs.map((run) => {
    const predicted = encodeLabels(run, classes);
    const errorIndices = Int32Array.from(predicted.keys()).filter((item) => predicted[item] !== actual[item]);
    const scores = { accuracy: new Float64Array(resamples + 1), macroF1: new Float64Array(resamples + 1) };
    return { predicted, errorIndices, scores };
  });

  const random = seedrandom.alea(`sentences:${seed}`);
  const weights = new Int32Array(groups.size).fill(1);
  const [support, falseNegatives, falsePositives] = [0, 1, 2].map(() => new Int32Array(classes.size));
  for (let draw = 0; draw <= resamples; draw++) {
    if (draw > 0) {
      weights.fill(0);
      for (let remaining = weights.length; remaining > 0; remaining--) weights[(random() * weights.length) | 0]++;
    }
    support.fill(0);
    for (let item = 0; item < actual.length; item++) support[actual[item]] += weights[sentenceIndices[item]];
    for (const { predicted, errorIndices, scores } of runStates) {
      falseNegatives.fill(0);
      falsePositives.fill(0);
      for (let i = 0; i < errorIndices.length; i++) {
        const item = errorIndices[i];
        falseNegatives[actual[item]] += weights[sentenceIndices[item]];
        falsePositives[predicted[item]] += weights[sentenceIndices[item]];
      }
      let itemCount = 0;
      let correctCount = 0;
      let f1 = 0;
      let classCount = 0;
      for (let label = 0; label < support.length; label++) {
        if (support[label] + falsePositives[label] === 0) continue;
        const truePositives = support[label] - falseNegatives[label];
        itemCount += support[label];
        correctCount += truePositives;
        f1 += (2 * truePositives) / (support[label] + truePositives + falsePositives[label]);
        classCount++;
      }
      scores.accuracy[draw] = correctCount / itemCount;
      scores.macroF1[draw] = f1 / classCount;
    }
  }
  return runStates.map(({ scores }) => scores);
}

function encodeLabels<L extends Label>(labels: ArrayLike<L>, index: Map<L, number>): Int32Array {
  return Int32Array.from(labels, (label) => index.get(label) as number);
}
