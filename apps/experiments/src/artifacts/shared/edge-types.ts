import { ADJACENT, INTERVAL } from '@aspectgraph/hybrid-graph/graph';

/** Whether `type` is an edge between aspects by position, and not a dependency relation. */
export function isAdjacency(type: string): boolean {
  return type === ADJACENT || type === INTERVAL;
}
