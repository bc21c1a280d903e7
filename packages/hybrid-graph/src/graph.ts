import { checkParsedSentence, type ParsedSentence, type WordSpan } from './parsed-sentence.ts';

/** The types of the edges between two aspects: neighbors by position, and all others. */
export const ADJACENT = 'AS.adj';
export const INTERVAL = 'AS.inter';

export interface GraphNode {
  kind: 'aspect' | 'word';
  /** Positions in the sentence, from 0. */
  words: number[];
}

/** An undirected edge between `nodes[a]` and `nodes[b]`, with a < b. */
export interface GraphEdge {
  a: number;
  b: number;
  /** A dependency relation, `AS.adj` or `AS.inter`. */
  type: string;
}

export interface HybridGraph {
  /** The aspects in the order given, then the remaining words in the sentence's order. */
  nodes: GraphNode[];
  edges: GraphEdge[];
}

/** HGNN §3.2.1: a sentence's aspects and other words, joined by typed dependencies and by the aspects' adjacency. */
export function buildHybridGraph(sentence: ParsedSentence): HybridGraph {
  checkParsedSentence(sentence);
  const nodes = sentence.aspects.map(({ from, to }): GraphNode => ({
    kind: 'aspect',
    words: Array.from({ length: to - from }, (_, i) => from + i),
  }));
  const covered = new Set(nodes.flatMap(({ words }) => words));
  for (const word of sentence.heads.keys()) if (!covered.has(word)) nodes.push({ kind: 'word', words: [word] });
  return { nodes, edges: [...buildDependencyEdges(sentence, nodes), ...buildAdjacencyEdges(sentence.aspects)] };
}

function createEdge(first: number, second: number, type: string): GraphEdge {
  return { a: Math.min(first, second), b: Math.max(first, second), type };
}

/** Of the arcs between two nodes, the one of smallest span. On a tie, the one whose dependent comes first. */
function buildDependencyEdges({ heads, relations }: ParsedSentence, nodes: GraphNode[]): GraphEdge[] {
  const nodesByWord = heads.map(() => new Set<number>());
  nodes.forEach(({ words }, node) => words.forEach((word) => nodesByWord[word].add(node)));
  // An arc with both ends in one aspect gives that aspect no edge.
  const getExclusiveNodes = (word: number, other: number): number[] =>
    [...nodesByWord[word]].filter((node) => !nodesByWord[other].has(node));

  const shortest = new Map<number, { edge: GraphEdge; span: number }>();
  for (const dependent of heads.keys()) {
    const head = heads[dependent] - 1;
    if (head < 0) continue;
    const span = Math.abs(head - dependent);
    const headNodes = getExclusiveNodes(head, dependent);
    for (const dependentNode of getExclusiveNodes(dependent, head)) {
      for (const headNode of headNodes) {
        const candidate = createEdge(dependentNode, headNode, relations[dependent]);
        const pair = candidate.a * nodes.length + candidate.b;
        if (span < (shortest.get(pair)?.span ?? Infinity)) shortest.set(pair, { edge: candidate, span });
      }
    }
  }
  return Array.from(shortest.values(), (entry) => entry.edge);
}

/** `AS.adj` between aspects that are neighbors by position, and `AS.inter` between all others. */
function buildAdjacencyEdges(aspects: readonly WordSpan[]): GraphEdge[] {
  const ordered = [...aspects.keys()].sort(
    (a, b) => aspects[a].from - aspects[b].from || aspects[a].to - aspects[b].to,
  );
  return ordered.flatMap((aspect, rank) =>
    ordered.slice(rank + 1).map((later, gap) => createEdge(aspect, later, gap === 0 ? ADJACENT : INTERVAL)),
  );
}
