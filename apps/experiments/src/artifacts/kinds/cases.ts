import { findTerm, POLARITIES, type Polarity } from '@aspectgraph/datasets';
import { maxIndex, sum } from 'd3-array';
import { z } from 'zod';
import { datasetNameSchema, rowsSchema, trainedFields } from '../../config/schemas.ts';
import { hashJson } from '../../common/hash.ts';
import type { Output } from '../output/output.ts';
import { describeRuns, describeSource } from '../shared/notes.ts';
import { getCells, type Results, type RowResults } from '../shared/results.ts';

const polaritySchema = z.enum(POLARITIES);

const caseSchema = z
  .strictObject({
    text: z.string().min(1),
    /** The dataset whose model analyzes it. */
    dataset: datasetNameSchema,
    aspects: z
      .array(z.strictObject({ term: z.string().min(1), gold: polaritySchema, published: polaritySchema }))
      .min(1),
  })
  .refine(
    ({ text, aspects }) => aspects.every(({ term }) => findTerm(text, term).length === 1),
    'each term must occur once in its text',
  )
  .transform(({ text, dataset, aspects: aspectConfigs }) => {
    const aspects = aspectConfigs.map((aspect) => ({ ...aspect, ...findTerm(text, aspect.term)[0] }));
    // The key covers only model inputs, so correcting a label causes no retraining.
    return {
      text,
      dataset,
      aspects,
      key: hashJson([text, aspects.map(({ start, end }) => [start, end])]).slice(0, 16),
    };
  });
type Case = z.infer<typeof caseSchema>;

/** Sentences that trained models analyze from raw text. */
export const schema = z.strictObject({
  kind: z.literal('cases'),
  ...trainedFields,
  rows: rowsSchema,
  cases: z.array(caseSchema).min(1),
});

interface CasePrediction {
  trainedOn: string | undefined;
  predicted: string | undefined;
  probability: string | undefined;
  runs: number;
  runsCorrect: number;
}

export const requires = { input: 'runs' } as const;

/** Builds one line per aspect of each case, with the gold label, each row's prediction and the published prediction. */
export function build({ title, published, cases }: z.infer<typeof schema>, results: Results): Output {
  const lines = cases.flatMap((testCase, index) =>
    testCase.aspects.map((aspect, position) => ({
      ...aspect,
      number: index + 1,
      isFirst: position === 0,
      testCase,
      predictions: results.rows.map((row) => predictAspect(testCase, position, row, results)),
    })),
  );
  const crossDatasetLines = lines.filter(({ testCase, predictions }) =>
    predictions.some(({ trainedOn }) => trainedOn && trainedOn !== testCase.dataset),
  );
  const notes = crossDatasetLines.map(
    ({ testCase }) =>
      `No model of ${testCase.dataset} is available, so its cases are analyzed by the model under "Trained on".`,
  );
  return {
    title,
    grid: [
      ['Case', 'Review', 'Aspect', 'Gold', ...results.rows.flatMap(({ label }) => [label, 'Trained on']), 'Published'],
      ...lines.map(({ number, isFirst, testCase, term, gold, predictions, published: publishedPolarity }) => [
        ...(isFirst ? [String(number), testCase.text] : ['', '']),
        term,
        gold,
        ...predictions.flatMap((prediction) => [formatPrediction(prediction, gold), prediction.trainedOn ?? '']),
        formatPolarity(publishedPolarity, gold),
      ]),
    ],
    textColumnCount: Infinity,
    notes: [
      'Each review is analyzed from raw text, with our parser, at the epoch that is best on validation. An answer is ' +
        'the class with the highest mean probability over the runs, with that probability. √ is right and × is wrong.',
      describeSource("Published: the paper's answers", published, results),
      ...new Set(notes),
      ...describeRuns(results),
    ],
    data: lines.flatMap(({ number, testCase, term, gold, predictions, published: publishedPolarity }) =>
      predictions.map((prediction, row) => ({
        case: number,
        text: testCase.text,
        aspect: term,
        gold,
        row: results.rows[row].label,
        ...prediction,
        published: publishedPolarity,
      })),
    ),
  };
}

/** Uses the model of the case's dataset, or else the first model that analyzed the case. */
function predictAspect(
  { key, dataset, aspects }: Case,
  aspect: number,
  row: RowResults,
  { columns }: Results,
): CasePrediction {
  const models = getCells({ rows: [row], columns })
    .map(({ column, records }) => ({
      name: column.name,
      classes: records.at(0)?.classes,
      runs: records.flatMap(({ cases }) => (cases?.[key] ? [cases[key][aspect]] : [])),
    }))
    .filter(({ runs }) => runs.length > 0);
  const model = models.find(({ name }) => name === dataset) ?? models.at(0);
  const runs = model?.runs ?? [];
  const classes = model?.classes ?? [];
  const means = classes.map((_, label) => sum(runs, (probabilities) => probabilities[label]) / runs.length);
  return {
    trainedOn: model?.name,
    predicted: model && classes[maxIndex(means)],
    probability: model && Math.max(...means).toFixed(2),
    runs: runs.length,
    runsCorrect: runs.filter((probabilities) => classes[maxIndex(probabilities)] === aspects[aspect].gold).length,
  };
}

function formatPrediction({ predicted, probability, runs, runsCorrect }: CasePrediction, gold: Polarity): string {
  if (!predicted) return 'no run';
  return `${formatPolarity(predicted, gold)} (${probability}${runs > 1 ? `; ${runsCorrect} of ${runs} right` : ''})`;
}

function formatPolarity(predicted: string, gold: Polarity): string {
  return `${predicted} ${predicted === gold ? '√' : '×'}`;
}
