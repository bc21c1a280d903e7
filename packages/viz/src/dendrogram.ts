/** A row of a SciPy linkage matrix. With n leaves, row t creates node n + t. */
type Merge = readonly [firstNode: number, secondNode: number, height: number, size: number];

/** A leaf or a merge. */
interface DendrogramNode {
  /** A leaf's index in `leaves`, or the midpoint of a merge's children. */
  row: number;
  height: number;
  /** Undefined if the node's leaves belong to several clusters. */
  cluster?: number;
}

export interface DendrogramLayout {
  /** Leaf indices, ordered so that no branches cross and each cluster is contiguous. */
  leaves: number[];
  /** One node for each merge. */
  branches: (DendrogramNode & { children: DendrogramNode[] })[];
}

/**
 * Assigns a row to each node. `clusters` holds each leaf's cluster after the cut. The child with the lower leaf index
 * comes first, so the leaves stay close to their input order.
 */
export function layOutDendrogram(merges: readonly Merge[], clusters: readonly number[]): DendrogramLayout {
  const leavesByNode = clusters.map((_, leaf) => [leaf]);
  for (const [first, second] of merges) {
    leavesByNode.push([leavesByNode[first], leavesByNode[second]].sort((a, b) => a[0] - b[0]).flat());
  }
  const leaves = leavesByNode.at(-1) ?? [];

  const nodes: DendrogramNode[] = [];
  leaves.forEach((leaf, row) => (nodes[leaf] = { row, height: 0, cluster: clusters[leaf] }));
  const branches = merges.map(([first, second, height]) => {
    const [a, b] = [nodes[first], nodes[second]];
    const node = { row: (a.row + b.row) / 2, height, cluster: a.cluster === b.cluster ? a.cluster : undefined };
    nodes.push(node);
    return { ...node, children: [a, b] };
  });
  return { leaves, branches };
}
