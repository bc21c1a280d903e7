import type { EncoderConfig } from '../../core/config.ts';

export interface ModernBertConfig extends EncoderConfig {
  /** For each layer, whether it attends to the whole sequence or to a sliding window. */
  layerTypes: ('global' | 'local')[];
  /** The base of the rotary position embedding's wavelengths. */
  ropeTheta: { global: number; local: number };
  /** The maximum distance between a query and a key in a local layer. */
  windowRadius: number;
  embeddingDropout: number;
}
