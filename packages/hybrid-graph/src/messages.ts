import { ADJACENT, INTERVAL, type GraphEdge, type HybridGraph } from './graph.ts';
import { computeReceptiveField, getLayerMessages, type ReceptiveField } from './receptive-field.ts';
import type { HgnnSettings } from './settings.ts';

type Settings = Pick<HgnnSettings, 'layers' | 'dependencyEdges' | 'adjacencyEdges'>;

function isKept({ type }: GraphEdge, { dependencyEdges, adjacencyEdges }: Settings): boolean {
  if (type !== ADJACENT && type !== INTERVAL) return dependencyEdges;
  return adjacencyEdges === 'all' || adjacencyEdges === (type === ADJACENT ? 'adj' : 'inter');
}

/** The receptive field of the aspect nodes, over the edges that `settings` keep. */
export function computeGraphReceptiveField({ nodes, edges }: HybridGraph, settings: Settings): ReceptiveField {
  const neighbors = nodes.map((): [node: number, type: string][] => []);
  for (const { a, b, type } of edges.filter((edge) => isKept(edge, settings))) {
    neighbors[a].push([b, type]);
    neighbors[b].push([a, type]);
  }

  const aspectNodes = [...nodes.keys()].filter((node) => nodes[node].kind === 'aspect');
  return computeReceptiveField(aspectNodes, settings.layers, (node) => neighbors[node]);
}

/** One layer's messages in a batch of graphs, as row indices into its input and output nodes. */
export interface LayerRoutes {
  /** For each node written, its row among those read. */
  updated: number[];
  /** For each message: the row read, the row written, and its type's row. */
  sources: number[];
  targets: number[];
  types: number[];
}

export function routeLayer(
  fields: readonly ReceptiveField[],
  layer: number,
  getTypeRow: (type: string) => number,
): LayerRoutes {
  const routes: LayerRoutes = { updated: [], sources: [], targets: [], types: [] };
  let readOffset = 0;
  for (const field of fields) {
    const writeOffset = routes.updated.length;
    for (let index = 0; index < field.sizes[layer + 1]; index++) routes.updated.push(readOffset + index);
    for (const { source, target, type } of getLayerMessages(field, layer)) {
      routes.sources.push(readOffset + source);
      routes.targets.push(writeOffset + target);
      routes.types.push(getTypeRow(type));
    }
    readOffset += field.sizes[layer];
  }
  return routes;
}
