export { buildHybridGraph, type GraphEdge, type GraphNode, type HybridGraph } from './graph.ts';
export type { ParsedSentence, WordSpan } from './parsed-sentence.ts';
export { Hgnn, type HgnnInput, type HgnnOptions, type HgnnWeights, type WeightedMessage } from './hgnn.ts';
export { hgnnSettings, type HgnnSettings } from './settings.ts';
