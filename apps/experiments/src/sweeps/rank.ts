import { meanAndStd } from '@aspectgraph/metrics';
import { groups, mean, sort } from 'd3-array';
import type { SettingValues } from '../common/setting-values.ts';
import type { RunRecord, Scores } from '../runs/record.ts';

/** A configuration after its runs. */
export interface Trial {
  /** The values of the settings that the sweep varies. */
  settings: SettingValues;
  /** Its finished runs. */
  records: RunRecord[];
  failures: { dataset: string; seed: number; reason: string }[];
}

/** The sweep's metric in [0, 1]: its mean over the finished runs, and its deviation between seeds. */
export interface Summary {
  mean: number;
  std?: number;
}

export interface RankedConfiguration extends Trial {
  /** From 1, and shared by ties. Only a configuration whose runs all finished has one. */
  rank?: number;
  /** Absent if no run finished. */
  validation?: Summary;
  test?: Summary;
}

/** Sorts by validation score. Trials with a failed run come last, since their remaining runs are a biased sample. */
export function rankConfigurations(trials: Trial[], metric: keyof Scores): RankedConfiguration[] {
  const isComplete = ({ records, failures }: Trial): boolean => records.length > 0 && failures.length === 0;
  const scored = trials.map((trial) => ({
    ...trial,
    validation: summarizeScores(trial.records, ({ validation }) => validation[metric]),
    test: summarizeScores(trial.records, ({ test }) => test[metric]),
  }));
  const ordered = sort(
    scored,
    (trial) => !isComplete(trial),
    ({ validation }) => -(validation?.mean ?? -1),
  );
  return ordered.map((trial) => ({
    ...trial,
    rank: isComplete(trial)
      ? 1 + ordered.findIndex((other) => other.validation?.mean === trial.validation?.mean)
      : undefined,
  }));
}

/** A seed's score is its mean over the datasets, so that the deviation excludes differences between datasets. */
function summarizeScores(records: RunRecord[], getScore: (record: RunRecord) => number): Summary | undefined {
  if (records.length === 0) return undefined;
  return meanAndStd(groups(records, ({ spec }) => spec.seed).flatMap(([, runs]) => mean(runs, getScore) ?? []));
}
