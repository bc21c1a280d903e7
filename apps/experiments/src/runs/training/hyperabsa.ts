import { pointsFromGram } from '@aspectgraph/clustering-cutoff';
import type { Encoding } from '@aspectgraph/encoders';
import type { HyperAbsa } from '@aspectgraph/hypergraph-nn';
import { daviesBouldin, silhouette } from '@aspectgraph/metrics';
import { batchesByLength } from '@aspectgraph/training';
import { mean } from 'd3-array';
import type { ClusterQuality, Outcome, RecordedHypergraph } from '../record.ts';
import { fitRun, roundForRecord, type RunOptions } from './fit-run.ts';
import { sampleItems } from './sample.ts';
import type { TrainingSession } from './session.ts';

/** The number of validation inputs whose clusters are evaluated after each epoch. */
const VALIDATION_SAMPLE_SIZE = 64;
const BATCH_SIZE = 16;

/** Trains HyperABSA, and records each epoch's cluster quality and the best epoch's hypergraphs of the example sentences. */
export async function fitHyperAbsa(
  session: TrainingSession<Encoding, HyperAbsa>,
  options: RunOptions,
): Promise<Outcome> {
  const { model, encoder, examples, inputs } = session;
  if (!encoder || inputs.settings.clusterer === 'none') return fitRun(session, options);
  // An example sentence that is too long for the encoder is skipped, so that it does not fail the run.
  const exampleInputs = (options.exampleSentences?.examples ?? [])
    .map(({ key, text, aspect }) => ({ key, input: encoder.tokenizer.encode(text, aspect) }))
    .filter(({ input }) => input.ids.length <= encoder.config.maxTokens);
  const validationInputs = examples.validation.map(({ input }) => input);
  const validationSample = sampleItems(validationInputs, VALIDATION_SAMPLE_SIZE, options.seed, 'scored clusters');
  const clusterQuality: ClusterQuality[] = [];
  const hypergraphsByEpoch: Outcome['hypergraphs'][] = [];
  const outcome = await fitRun(session, {
    ...options,
    onEpoch(epoch, isBestSoFar) {
      clusterQuality.push(computeClusterQuality(model, validationSample));
      if (!isBestSoFar) return;
      hypergraphsByEpoch[epoch] = Object.fromEntries(
        exampleInputs.map(({ key, input }) => [key, recordHypergraph(model, input)]),
      );
    },
  });
  return { ...outcome, clusterQuality, hypergraphs: hypergraphsByEpoch[outcome.bestEpoch] };
}

/** The mean quality of the inputs' hyperedges, as clusters of unit-length token vectors. */
function computeClusterQuality(model: HyperAbsa, inputs: Encoding[]): ClusterQuality {
  const inputScores = batchesByLength(inputs, BATCH_SIZE, (input) => model.lengthOf(input))
    .flatMap((batch) => model.groupings(batch))
    .flatMap(({ hyperedges, cosines }) => {
      const labels = hyperedges.filter((edge) => edge >= 0);
      const clusterCount = new Set(labels).size;
      // Neither score is defined for one cluster, or for only singletons.
      if (clusterCount < 2 || clusterCount === labels.length) return [];
      const points = pointsFromGram(cosines);
      return [{ clusterCount, silhouette: silhouette(points, labels), daviesBouldin: daviesBouldin(points, labels) }];
    });
  const averageScore = (name: keyof (typeof inputScores)[number]): number =>
    roundForRecord(mean(inputScores, (scores) => scores[name]) ?? 0);
  return {
    inputs: inputScores.length,
    ...(inputScores.length > 0 && {
      hyperedges: averageScore('clusterCount'),
      silhouette: averageScore('silhouette'),
      daviesBouldin: averageScore('daviesBouldin'),
    }),
  };
}

/** The hypergraph of `input`, in the record's format. */
function recordHypergraph(model: HyperAbsa, input: Encoding): RecordedHypergraph {
  const [{ hyperedges, tree }] = model.groupings([input]);
  return {
    tokens: input.tokens,
    hyperedges: [...hyperedges],
    ...(tree && {
      tree: {
        merges: tree.merges.map(([a, b, height, size]) => [a, b, roundForRecord(height), size]),
        threshold: roundForRecord(tree.threshold),
        rule: tree.rule,
      },
    }),
  };
}
