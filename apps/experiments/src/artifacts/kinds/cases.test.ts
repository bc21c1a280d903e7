import { getConfig, makeHgnnRecord, createResults } from '../../../test/support.ts';
import { buildArtifact } from '../build.ts';
import { schema } from './cases.ts';

const table6 = getConfig('hgnn/table6');

/** Creates a run that predicts `probabilities` for every aspect of every case. */
const createConstantRun = (probabilities, cases = table6.cases) =>
  makeHgnnRecord({
    cases: Object.fromEntries(cases.map(({ key, aspects }) => [key, aspects.map(() => probabilities)])),
  });
const buildTable = (columns, ...cells) => buildArtifact(table6, createResults(table6, [cells], { columns }));
const findLine = ({ grid }, term) => grid.find((line) => line[2] === term).slice(3);

test("predicts a case with its dataset's model, averaged over the runs", () => {
  const laptops = [createConstantRun([0.9, 0, 0.1]), createConstantRun([0.3, 0, 0.7])];
  const table = buildTable(['lap14', 'rest14'], laptops, [createConstantRun([0, 0.2, 0.8])]);
  expect(findLine(table, 'mobile phone')).toEqual([
    'positive',
    'negative × (0.60; 1 of 2 right)',
    'lap14',
    'neutral ×',
  ]);
  expect(findLine(table, 'pizza')).toEqual(['positive', 'positive √ (0.80)', 'rest14', 'positive √']);
  expect(table.notes.join()).not.toContain('No model');
});

test('falls back to the model of another dataset, with a note', () => {
  const table = buildTable(['sample'], [createConstantRun([0, 1, 0])]);
  expect(findLine(table, 'battery')).toEqual(['neutral', 'neutral √ (1.00)', 'sample', 'negative ×']);
  expect(table.notes.join()).toMatch(/No model of lap14.*No model of rest14/);
});

test('a changed text or aspect invalidates a prediction, but a changed gold label does not', () => {
  const parseCase = ({ text = 'It is really thick around the battery.', ...aspect }) => {
    const aspects = [{ term: 'battery', gold: 'neutral', published: 'negative', ...aspect }];
    return schema.shape.cases.parse([{ text, dataset: 'lap14', aspects }]);
  };
  const getPredictionText = (changes) =>
    findLine(buildTable(['lap14'], [createConstantRun([0, 1, 0], parseCase(changes))]), 'battery')[1];
  expect(
    [{ gold: 'positive' }, { text: 'It is really light around the battery.' }, { term: 'thick' }].map(
      getPredictionText,
    ),
  ).toEqual(['neutral √ (1.00)', 'no run', 'no run']);
});
