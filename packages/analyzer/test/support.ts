import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createRandom } from '@aspectgraph/nn';

/** Long enough to install a backend. */
export const SETUP_TIMEOUT_MS = 1_800_000;

export const temporaryDirectory = mkdtempSync(join(tmpdir(), 'aspectgraph-analyzer-'));
afterAll(() => rmSync(temporaryDirectory, { recursive: true }));

export const getEncoderDirectory = (name) => fileURLToPath(new URL(`../../encoders/fixtures/${name}`, import.meta.url));

const TERMS = ['screen', 'soup', 'battery life', 'service'];
const OPINIONS = { bad: 'awful', good: 'gorgeous' };

/** Sentences that a tiny random encoder can learn in seconds. Every fifth has no aspect. */
export function createReviews(count, seed = 1) {
  const random = createRandom(seed, 'reviews');
  const pick = (items) => random.shuffle(items)[0];
  return Array.from({ length: count }, (_, index) => {
    const prefix = pick(['The', 'This', 'Our', 'My', 'That', 'Well, the', 'Oh, the', 'So the']);
    if (index % 5 === 4) return { text: `${prefix} day is ${pick(['over', 'here', 'long'])}.`, aspects: [] };
    const [term, polarity] = [pick(TERMS), pick(Object.keys(OPINIONS))];
    const start = prefix.length + 1;
    const text = `${prefix} ${term} ${pick(['is', 'was'])} ${OPINIONS[polarity]}${pick(['.', '!'])}`;
    return { text, aspects: [{ term, start, end: start + term.length, polarity }] };
  });
}

const vectors = join(temporaryDirectory, 'vectors.txt');
writeFileSync(vectors, 'awful -1 0.5\ngorgeous 1 0.5\n');

/** Options for fast training without log output. */
export function createTinyOptions(model, out) {
  return {
    out: join(temporaryDirectory, out),
    model,
    encoder: getEncoderDirectory('tiny-bert'),
    settings: model === 'hgnn' ? { vectors, lstmWidth: 8, edgeWidth: 4, tagWidth: 4, dropout: 0 } : { dropout: 0 },
    precision: 'float32',
    learningRate: 5e-3,
    headLearningRate: 1e-2,
    log: () => {},
  };
}
