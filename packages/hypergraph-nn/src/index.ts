export { applyHyperedgeAttention, type HyperedgeAttention } from './hyperedge-attention.ts';
export { HyperAbsa, type Clustering, type Grouping, type HyperAbsaOptions } from './hyperabsa.ts';
export type { Hypergraph } from './hypergraph.ts';
export { hyperAbsaSettings, type HyperAbsaSettings } from './settings.ts';
