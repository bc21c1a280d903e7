/**
 * Returns the fraction of the peak learning rate at the zero-based `step`: linear warmup, then linear decay to zero.
 */
export function getRateScale(step: number, { stepCount, warmup }: { stepCount: number; warmup: number }): number {
  const warmupSteps = Math.floor(warmup * stepCount);
  return step < warmupSteps ? step / warmupSteps : (stepCount - step) / (stepCount - warmupSteps);
}
