import { PALETTE } from '@aspectgraph/viz';
import type { TopLevelSpec } from 'vega-lite';
import { formatPercent } from '../../common/format.ts';
import { getModelTitle } from '../../runs/models/naming.ts';
import type { RunRecord } from '../../runs/record.ts';
import type { Output } from './output.ts';

const PANELS = [
  ['loss', 'Training loss'],
  ['validationAccuracy', 'Validation accuracy (%)'],
  ['validationMacroF1', 'Validation macro F1 (%)'],
];

/** Plots the loss and the validation scores by epoch. `records` are runs that differ only in their seed. */
export function buildRunCurves(records: RunRecord[], notes: string[]): Output {
  const title = `${getModelTitle(records[0])} on ${records[0].spec.dataset}`;
  const data = records.flatMap(({ spec, epochs, bestEpoch }) =>
    epochs.map(({ loss, validation }, index) => ({
      seed: spec.seed,
      epoch: index + 1,
      loss,
      validationAccuracy: Number(formatPercent(validation.accuracy)),
      validationMacroF1: Number(formatPercent(validation.macroF1)),
      isBest: Number(index === bestEpoch),
    })),
  );
  const epochCount = records[0].epochs.length;
  const chart: TopLevelSpec = {
    title: { text: title, subtitle: [...notes, 'A point marks the epoch with the best macro F1 on validation.'] },
    data: { values: data.map((point) => ({ ...point, run: `Seed ${point.seed}` })) },
    hconcat: PANELS.map(([field, axisTitle]) => ({
      width: 220,
      height: 180,
      encoding: {
        x: {
          field: 'epoch',
          title: 'Epoch',
          type: 'quantitative',
          scale: { domain: [1, epochCount], nice: false, padding: 10 },
          axis: { format: 'd', tickMinStep: 1 },
        },
        y: { field, title: axisTitle, type: 'quantitative', scale: { zero: false, padding: 10 } },
        color: { field: 'run', type: 'nominal', sort: null, legend: { columns: PALETTE.length } },
      },
      layer: [
        { mark: 'line' },
        { transform: [{ filter: { field: 'isBest', equal: 1 } }], mark: { type: 'circle', size: 60, opacity: 1 } },
      ],
    })),
  };
  return {
    title,
    grid: [
      ['Seed', 'Epoch', ...PANELS.map(([, heading]) => heading)],
      ...data.map(({ seed, epoch, loss, validationAccuracy, validationMacroF1 }) => [
        String(seed),
        String(epoch),
        loss.toFixed(4),
        validationAccuracy.toFixed(2),
        validationMacroF1.toFixed(2),
      ]),
    ],
    textColumnCount: 0,
    notes,
    data,
    chart,
  };
}
