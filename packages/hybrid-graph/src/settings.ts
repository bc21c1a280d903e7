import { z } from 'zod';

const size = z.int().min(1).max(4096);

/** HGNN's settings, with each default (the paper's Table 2) and range. Importing this module loads no TensorFlow.js. */
export const hgnnSettings = z.object({
  /** L, the number of graph layers. */
  layers: z.int().min(1).max(32).default(2),
  /** d₁, the width of an edge type's vector. */
  edgeWidth: size.default(50),
  /** d₂, the BiLSTM's units in each direction. Nodes are twice as wide. */
  lstmWidth: size.default(300),
  /** The width of a BIO tag's vector. */
  tagWidth: size.default(50),
  /** Applied to the input layer. The encoder keeps its own rates. */
  dropout: z.number().min(0).lt(1).default(0.3),

  // Table 4's ablations.
  dependencyEdges: z.boolean().default(true),
  /** Without them, a neighbor's message is its own vector. */
  edgeTypes: z.boolean().default(true),
  /** The edges between aspects that are kept: both kinds, neither, only `AS.adj` or only `AS.inter`. */
  adjacencyEdges: z.enum(['all', 'none', 'adj', 'inter']).default('all'),
  /** Without it, messages are averaged. */
  attention: z.boolean().default(true),
  /** Without it, the message is added to the node. */
  gate: z.boolean().default(true),
});

export type HgnnSettings = z.output<typeof hgnnSettings>;
