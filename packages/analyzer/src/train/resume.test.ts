import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  getEncoderDirectory,
  createReviews,
  temporaryDirectory,
  SETUP_TIMEOUT_MS,
  createTinyOptions,
} from '../../test/support.ts';
import { train } from './train.ts';

const data = createReviews(30);
const validation = createReviews(30, 2);
const readManifestText = (name) => readFileSync(join(temporaryDirectory, name, 'aspectgraph.json'), 'utf8');
const listEntries = (name) => readdirSync(temporaryDirectory).filter((entry) => entry.startsWith(name));

/** Trains for 3 epochs with dropout, and returns the log and the epochs that ran. It throws after `lastEpoch`. */
async function runTraining(model, name, { sentences = data, lastEpoch, ...overrides } = {}) {
  const [lines, epochs] = [[], []];
  const options = createTinyOptions(model, name);
  await train(sentences, {
    ...options,
    settings: { ...options.settings, dropout: 0.2 },
    validation,
    epochs: 3,
    log: (line) => lines.push(line),
    onEpoch({ epoch }) {
      epochs.push(epoch);
      if (epoch === lastEpoch) throw new Error('interrupted');
    },
    ...overrides,
  });
  return { log: lines.join('\n'), epochs };
}

describe.each(['hyperabsa', 'hgnn'])('%s', (model) => {
  beforeAll(() => runTraining(model, `${model}-reference`), SETUP_TIMEOUT_MS);

  test('a run that is interrupted after every epoch writes the same checkpoint, and nothing else', async () => {
    const name = `${model}-resumed`;
    for (const lastEpoch of [0, 1])
      await expect(runTraining(model, name, { lastEpoch })).rejects.toThrow('interrupted');
    expect(readdirSync(join(temporaryDirectory, `${name}.resume/snapshot`))).toHaveLength(2);

    expect(await runTraining(model, name)).toEqual({
      log: expect.stringMatching(/Resuming after epoch 2/),
      epochs: [2],
    });
    // The manifest has the checksum of every other file.
    expect(readManifestText(name)).toBe(readManifestText(`${model}-reference`));
    expect(listEntries(name)).toEqual([name]);
  });
});

describe('a stale snapshot', () => {
  const { settings } = createTinyOptions('hgnn', '');
  const interrupt = (name, overrides) =>
    expect(runTraining('hgnn', name, { epochs: 1, lastEpoch: 0, ...overrides })).rejects.toThrow('interrupted');
  const expectRestart = async (name, reason, overrides) => {
    const { log, epochs } = await runTraining('hgnn', name, { epochs: 1, ...overrides });
    expect([log, epochs[0], listEntries(name)]).toEqual([expect.stringMatching(reason), 0, [name]]);
  };
  const copySnapshot = (name) => {
    cpSync(join(temporaryDirectory, 'stale.resume'), join(temporaryDirectory, `${name}.resume`), { recursive: true });
    return join(temporaryDirectory, `${name}.resume/snapshot`);
  };
  beforeAll(() => interrupt('stale'), SETUP_TIMEOUT_MS);

  test.each([
    ['text', { sentences: data.with(4, { text: 'A day.', aspects: [] }) }],
    ['validation', { validation: [...validation, { text: 'A day.', aspects: [] }] }],
    ['seed', { seed: 2 }],
    ['epochs', { epochs: 2 }],
    ['settings', { settings }],
    ['encoder', { encoder: getEncoderDirectory('tiny-roberta') }],
  ])('is not resumed after a change of %s', async (name, overrides) => {
    copySnapshot(`changed-${name}`);
    await expectRestart(`changed-${name}`, /Not resuming .* have changed/, overrides);
  });

  test('is not resumed after the word vectors change under the same path', async () => {
    const vectors = join(temporaryDirectory, 'edited.txt');
    writeFileSync(vectors, 'awful -1 0.5\n');
    await interrupt('glove', { settings: { ...settings, vectors } });
    writeFileSync(vectors, 'awful -2 0.5\n');
    await expectRestart('glove', /have changed/, { settings: { ...settings, vectors } });
  });

  test('is not resumed in another format', async () => {
    const path = join(copySnapshot('newer'), 'snapshot.json');
    writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), format: 2 }));
    await expectRestart('newer', /it has format 2/);
  });

  test('is not resumed if its tensors are damaged', async () => {
    const directory = copySnapshot('damaged');
    const path = join(
      directory,
      readdirSync(directory).find((name) => name.endsWith('.safetensors')),
    );
    writeFileSync(path, readFileSync(path).fill(0, 50_000));
    await expectRestart('damaged', /safetensors is damaged/);
  });

  test('survives a run that fails before its first epoch ends', async () => {
    copySnapshot('mistyped');
    await expect(runTraining('hgnn', 'mistyped', { sentences: [] })).rejects.toThrow('no labeled aspect');
    expect((await runTraining('hgnn', 'mistyped', { epochs: 1 })).epochs).toEqual([]);
  });
});
