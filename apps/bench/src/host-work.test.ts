import { join } from 'node:path';
import { useBackend } from '@aspectgraph/backends';
import { countHostWork } from '@aspectgraph/backends/checks';
import { loadEncoder } from '@aspectgraph/encoders';
import { Hgnn } from '@aspectgraph/hybrid-graph';
import { HyperAbsa } from '@aspectgraph/hypergraph-nn';
import { createTrainer, recipe } from '@aspectgraph/training';

const ENCODER = join(import.meta.dirname, '../../../packages/encoders/fixtures/tiny-bert');
const TEXTS = ['the soup was cold', 'the staff were lovely and quick'];

function countStepWork(model, examples, stepCount = 1) {
  const trainer = createTrainer(model, examples, { ...recipe.parse({}), seed: 1 });
  trainer.step(examples);
  return countHostWork(() => trainer.runSteps(new Array(stepCount).fill(examples)));
}

beforeAll(() => useBackend({ backend: 'libtorch', device: 'cpu', kernelPath: 'operators' }), 1_800_000);

test('HyperABSA reads back the Gram matrices and, once for all queued steps, the loss', async () => {
  const model = new HyperAbsa(await loadEncoder(ENCODER));
  const examples = TEXTS.map((text, label) => ({ input: model.encode(text, text.split(' ')[1]), label }));
  expect(countStepWork(model, examples)).toMatchObject({ readBacks: 2, uploads: 3 });
  expect(countStepWork(model, examples, 4)).toMatchObject({ readBacks: 5 });
});

test('HGNN reads back only the loss', async () => {
  const vectors = { dimension: 2, lookup: (words) => Float32Array.from(words.flatMap((word) => [word.length, 1])) };
  const model = new Hgnn({ vectors, encoder: await loadEncoder(ENCODER) }, { relations: ['dep'], lstmWidth: 4 });
  const examples = TEXTS.map((text, label) => {
    const words = text.split(' ');
    const tree = { words, heads: words.map((_, index) => index), relations: words.map(() => 'dep') };
    return { input: model.encode({ ...tree, aspects: [{ from: 1, to: 2 }] }), label: [label] };
  });
  expect(countStepWork(model, examples)).toMatchObject({ readBacks: 1 });
});
