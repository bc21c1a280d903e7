/** Renumbers clusters 0, 1, … in order of first appearance. */
export function renumberLabels(clusters: readonly number[]): number[] {
  const labelByCluster = new Map<number, number>();
  return clusters.map((cluster) => labelByCluster.getOrInsert(cluster, labelByCluster.size));
}

/** A clustering and its cost; lower is better. */
export interface Fit {
  labels: number[];
  cost: number;
}

/**
 * Of fits with 1, 2, … clusters, the one whose cost lies farthest below the line from the first cost to the last.
 * If none lies below it, the first.
 */
export function selectElbowFit(fits: readonly Fit[]): Fit {
  const slope = (fits[fits.length - 1].cost - fits[0].cost) / Math.max(1, fits.length - 1);
  const depths = fits.slice(0, -1).map(({ cost }, index) => fits[0].cost + slope * index - cost);
  return fits[Math.max(0, depths.indexOf(Math.max(...depths)))];
}
