export const MAX_SEED = 1000;
/** The maximum number of training processes on one machine. */
export const MAX_JOBS = 256;
/** The maximum number of configurations in one sweep. */
export const MAX_CONFIGURATIONS = 1000;
export const MAX_SWEEP_RUNS = 20_000;
