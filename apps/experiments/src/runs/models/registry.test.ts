import { getConfig } from '../../../test/support.ts';
import { loadPresets } from '../../config/presets.ts';
import { prepareRow } from '../../execution/planning/plan.ts';
import { getModelTitle } from './naming.ts';

const resources = {
  getEncoder: async (name) => ({ name, revision: 'weights' }),
  getWordVectors: async () => ({ name: 'GloVe 100-d', revision: 'vectors' }),
  getParserRevision: async () => 'parser',
};
const dataset = { name: 'mams', train: [{ text: 'Soup.', aspects: [] }], test: [] };
const presets = loadPresets();
const prepare = (row, preset) => prepareRow(row, dataset, { preset, overrides: {}, resources });
const getRow = (table, name) => getConfig(table).rows.find(({ id }) => id === name);

test.each([
  ['ian', {}, 'IAN (GloVe 100-d)', ['vectorsRevision']],
  ['ram', {}, 'RAM (GloVe 100-d)', ['vectorsRevision']],
  ['asgcn', { encoder: 'none' }, 'ASGCN (GloVe 100-d)', ['vectorsRevision', 'treesRevision']],
  ['asgcn', {}, 'ASGCN-BERT', ['treesRevision']],
  ['sdgcn', { encoder: 'some/other', vectors: 'unused.txt' }, 'SDGCN-BERT (other)', []],
  ['rgat', {}, 'RGAT', ['treesRevision']],
  ['encoder', {}, 'Encoder alone', []],
  ['span', {}, 'Span pooling', []],
])('%s with %j is %s, and its key has only what it reads', async (model, settings, name, revisions) => {
  const { spec, sources } = await prepare(
    { model, settings },
    presets.find((preset) => preset.name === 'paper'),
  );
  expect(getModelTitle({ spec, ...sources })).toBe(name);
  expect(Object.keys(spec)).toEqual(['model', 'settings', 'encoderRevision', ...revisions]);
});

test.each(presets)("in $name, HyperABSA's row of Tables 1 and 9 is Table 2's Dynamic", async (preset) => {
  const { spec } = await prepare(getRow('hyperabsa/table2', 'dynamic'), preset);
  for (const table of ['hyperabsa/table1', 'hyperabsa/table9']) {
    expect((await prepare(getRow(table, 'hyperabsa'), preset)).spec).toEqual(spec);
  }
});

test.each(presets)("in $name, span has HGNN-BERT's encoder and training settings", async (preset) => {
  const [span, hgnn] = await Promise.all(['span', 'hgnn'].map((model) => prepare({ model, settings: {} }, preset)));
  expect(span.sources.encoder).toBe(hgnn.sources.encoder);
  expect(hgnn.spec.settings).toMatchObject(span.spec.settings);
});
