import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { loadEncoder } from '@aspectgraph/encoders';
import { HyperAbsa } from '../src/hyperabsa.ts';

/** Allows time to install a backend. */
export const SETUP_TIMEOUT = 1_800_000;

export const reference = JSON.parse(readFileSync(new URL('../fixtures/reference.json', import.meta.url), 'utf8'));

const REVIEWS = [
  ['The soup was cold but the bread was lovely.', 'soup', 0],
  ['The soup was cold but the bread was lovely.', 'bread', 2],
  ['We sat by the window.', 'window', 1],
  ['I cannot fault the keyboard, even after a year of daily typing.', 'keyboard', 2],
  ['Awful fan.', 'fan', 0],
  ['It comes with a charger in the box.', 'charger', 1],
];

/** HyperABSA on a tiny random encoder, with a few examples. */
export async function createTinyModel(options = {}, encoder = 'tiny-bert') {
  const directory = fileURLToPath(new URL(`../../encoders/fixtures/${encoder}`, import.meta.url));
  const model = new HyperAbsa(await loadEncoder(directory), options);
  const examples = REVIEWS.map(([text, term, label]) => ({ input: model.encode(text, term), label }));
  return { model, examples, inputs: examples.map(({ input }) => input) };
}
