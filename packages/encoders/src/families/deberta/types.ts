import type { EncoderConfig } from '../../core/config.ts';

export interface DebertaConfig extends EncoderConfig {
  /** The number of distance buckets in each direction. */
  bucketCount: number;
  /** The distance that the last bucket ends at. */
  maxDistance: number;
}
