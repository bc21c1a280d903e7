import { computeReceptiveField, getLayerMessages } from '@aspectgraph/hybrid-graph/receptive-field';
import { range } from 'd3-array';
import { getOffset, type BatchAspect, type Layout } from './layout.ts';

/** A word in one aspect's copy of the tree. */
export interface TreeNode {
  aspect: BatchAspect;
  /** Its position in the sentence. */
  word: number;
  /** Its row among the batch's words. */
  row: number;
}

/** The edges of one graph layer, which updates the first `size` nodes. */
export interface LayerSubgraph {
  size: number;
  sources: number[];
  targets: number[];
  /** Undefined for a self-loop, and between two words of a joined aspect. */
  relations: (string | undefined)[];
}

/**
 * The receptive field of each aspect's words in its own copy of the undirected tree with self-loops. The last layer
 * outputs the rows of `layout.terms`. With `joinAspect`, an aspect's words are all neighbors.
 */
export function computeTreeSubgraphs(
  { aspects, contexts }: Layout,
  { layerCount, joinAspect = false }: { layerCount: number; joinAspect?: boolean },
): { nodes: TreeNode[]; subgraphs: LayerSubgraph[] } {
  // A node's ID is its index in `contexts`.
  const allNodes = contexts.rows.map((row, id): TreeNode => {
    const aspect = aspects[contexts.segmentIds[id]];
    return { aspect, word: row - aspect.offset, row };
  });

  function getNeighbors(id: number): [id: number, relation: string | undefined][] {
    const { aspect, word } = allNodes[id];
    const { heads, relations } = aspect.input;
    const isJoined = (position: number): boolean => joinAspect && getOffset(aspect, position) === 0;
    const neighbors: [number, string | undefined][] = [];
    for (const other of heads.keys()) {
      const otherId = id - word + other;
      if (other === word || (isJoined(word) && isJoined(other))) neighbors.push([otherId, undefined]);
      else if (heads[other] === word + 1) neighbors.push([otherId, relations[other]]);
      else if (heads[word] === other + 1) neighbors.push([otherId, relations[word]]);
    }
    return neighbors;
  }

  const termIds = range(allNodes.length).filter((id) => getOffset(allNodes[id].aspect, allNodes[id].word) === 0);
  const field = computeReceptiveField(termIds, layerCount, getNeighbors);
  const subgraphs = range(layerCount).map((layer) => {
    const messages = getLayerMessages(field, layer);
    return {
      size: field.sizes[layer + 1],
      sources: messages.map(({ source }) => source),
      targets: messages.map(({ target }) => target),
      relations: messages.map(({ type }) => type),
    };
  });
  return { nodes: field.order.map((id) => allNodes[id]), subgraphs };
}
