import {
  CUTOFF_VARIANTS,
  DEFAULT_CUTOFF,
  DEFAULT_LINKAGE,
  FLAT_METHODS,
  LINKAGE_ALGORITHMS,
  LINKAGE_METHODS,
  METRICS,
} from '@aspectgraph/clustering-cutoff';
import { z } from 'zod';

/** HyperABSA's settings, with each default and range. Importing this module loads no TensorFlow.js. */
export const hyperAbsaSettings = z.object({
  /** The number of attention heads, which must divide the encoder's hidden size. */
  heads: z.int().min(1).default(4),
  /** Applied to the token vectors and to the pooled vector. The encoder keeps its own rates. */
  dropout: z.number().min(0).lt(1).default(0.2),
  /** The method that groups the nodes into hyperedges. `none` has no hypergraph, and takes the mean of the nodes' vectors. */
  clusterer: z.enum(['hierarchical', ...FLAT_METHODS, 'none']).default('hierarchical'),
  /** The tokens that are not nodes. The encoder still reads them. */
  omit: z.enum(['none', 'special', 'stopwords']).default('none'),
  linkage: z.enum(LINKAGE_METHODS).default(DEFAULT_LINKAGE.method),
  metric: z.enum(METRICS).default(DEFAULT_LINKAGE.metric),
  /** The linkage implementation. Training clusters every sequence of every step, so the faster one is the default. */
  algorithm: z.enum(LINKAGE_ALGORITHMS).default('nn-chain'),
  cutoff: z.enum(CUTOFF_VARIANTS).default(DEFAULT_CUTOFF.variant),
  rho: z.number().gt(0).max(1).default(DEFAULT_CUTOFF.rho),
  lambda: z.number().gt(0).default(DEFAULT_CUTOFF.lambda),
  /** Whether ρ and λ are learned, starting from the values above. */
  learnCutoff: z.boolean().default(true),
});

/** The settings that have no effect unless `clusterer` is `hierarchical`. */
export const HIERARCHICAL_SETTINGS: readonly string[] = [
  'linkage',
  'metric',
  'algorithm',
  'cutoff',
  'rho',
  'lambda',
  'learnCutoff',
];

export type HyperAbsaSettings = z.output<typeof hyperAbsaSettings>;
