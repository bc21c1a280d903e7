import { fileURLToPath } from 'node:url';
import { loadEncoder } from '@aspectgraph/encoders';
import { createRandomVectors } from '../../encoders/test/vectors.ts';
import { Hgnn } from '../src/hgnn.ts';

/** Allows time to install a backend. */
export const SETUP_TIMEOUT = 1_800_000;

// Each word is form/head/relation, and each aspect [from, to, class].
const REVIEWS = [
  ['The/2/det soup/4/nsubj was/4/cop cold/0/root but/8/cc bread/8/nsubj was/8/cop lovely/4/conj', [5, 6, 2], [1, 2, 0]],
  ['We/2/nsubj sat/0/root by/5/case the/5/det window/2/obl', [4, 5, 1]],
  [
    'Great/3/amod battery/3/compound life/0/root ,/5/punct keys/3/conj and/7/cc fan/3/conj',
    [1, 3, 2],
    [4, 5, 2],
    [6, 7, 2],
  ],
  ['Awful/2/amod fan/0/root', [1, 2, 0]],
  ['Charger/0/root', [0, 1, 1]],
  ['Nice/2/amod beer/3/compound selection/0/root Go/0/root', [1, 3, 2], [1, 2, 1]],
];

export const SENTENCES = REVIEWS.map(([text, ...aspects]) => {
  const rows = text.split(' ').map((word) => word.split('/'));
  return {
    words: rows.map(([form]) => form),
    heads: rows.map(([, head]) => Number(head)),
    relations: rows.map(([, , relation]) => relation),
    aspects: aspects.map(([from, to]) => ({ from, to })),
    label: aspects.map(([, , label]) => label),
  };
});

/** A small HGNN on random vectors and, unless `encoder` is `none`, a tiny random encoder, with a few examples. */
export async function createTinyModel(options = {}, encoder = 'tiny-bert') {
  const directory = fileURLToPath(new URL(`../../encoders/fixtures/${encoder}`, import.meta.url));
  const model = new Hgnn(
    {
      vectors: await createRandomVectors(SENTENCES.flatMap(({ words }) => words)),
      encoder: encoder === 'none' ? undefined : await loadEncoder(directory),
    },
    { lstmWidth: 6, edgeWidth: 3, tagWidth: 2, relations: SENTENCES.flatMap(({ relations }) => relations), ...options },
  );
  const examples = SENTENCES.map(({ label, ...sentence }) => ({ input: model.encode(sentence), label }));
  return { model, examples, inputs: examples.map(({ input }) => input) };
}
