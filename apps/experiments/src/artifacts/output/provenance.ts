import { pluralize } from '@aspectgraph/messages';
import { ascending } from 'd3-array';
import { NO_ENCODER } from '../../runs/models/model.ts';
import type { RunRecord } from '../../runs/record.ts';
import { joinDistinct } from '../../common/format.ts';

/** Summarizes the encoders, seeds, hardware and backends of `records`. */
export function getProvenance(records: RunRecord[]): Record<'encoder' | 'seeds' | 'hardware' | 'backend', string> {
  const encoded = records.filter(({ encoder }) => encoder !== NO_ENCODER);
  return {
    encoder: joinDistinct((encoded.length > 0 ? encoded : records).map(({ encoder }) => encoder)),
    seeds: joinDistinct(records.map(({ spec }) => spec.seed).sort(ascending)),
    hardware: joinDistinct(
      records.map(({ hardware, threads }) => `${hardware}, ${pluralize(threads, 'thread')}`),
      '; ',
    ),
    backend: joinDistinct(
      records.map(({ spec, backendVersion }) =>
        [`${spec.backend} ${backendVersion}`, spec.device, spec.precision, spec.kernelPath].filter(Boolean).join(', '),
      ),
      '; ',
    ),
  };
}
