export interface EpochStatistics {
  /** The mean over the training examples. */
  loss: number;
  /** Spent on training steps, without scoring. */
  seconds: number;
  tokens: number;
  /** Live tensors and resident memory at the end of the epoch. */
  tensors: number;
  residentBytes: number;
  learned: Record<string, number>;
}

export interface History<Report> {
  /** The index of the first epoch with the highest `merit`. */
  bestEpoch: number;
  epochs: (EpochStatistics & Report)[];
  /** The values of `model.learned()` at evenly spaced steps. */
  path: ({ step: number } & Record<string, number>)[];
}
