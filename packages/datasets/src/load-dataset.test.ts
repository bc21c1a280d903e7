import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import { createTempDirectory, startServer } from '../test/helpers.ts';
import { DatasetUnavailableError, loadDataset } from './index.ts';
import { SOURCES } from './sources.ts';

const formatXml = (word) => `<sentences><sentence><text>${word} tea</text><aspectTerms>
<aspectTerm term="${word}" polarity="neutral" from="0" to="4"/>
<aspectTerm term="tea" polarity="conflict" from="5" to="8"/></aspectTerms></sentence></sentences>`;
const formatJson = (word) =>
  JSON.stringify([{ token: [word], aspects: [{ term: [word], from: 0, to: 1, polarity: 'positive' }] }]);

const MAMS = {
  'mams/train.xml': formatXml('Mint'),
  'mams/val.xml': formatXml('Sage'),
  'mams/test.xml': formatXml('Rose'),
};

const loadMams = async (changes = {}) =>
  loadDataset('mams', { dataDir: await createTempDirectory({ ...MAMS, ...changes }) });

/** Mocks the pinned checksums to match the files above. */
function mockMamsChecksums() {
  const pinned = SOURCES.mams.map((source) => {
    const content = MAMS[source.path];
    return { ...source, size: content.length, sha256: createHash('sha256').update(content).digest('hex') };
  });
  jest.replaceProperty(SOURCES, 'mams', pinned);
}

/** Options that keep any download on a loopback server and out of the user's cache. */
async function startMirror(respond = (response) => response.writeHead(404).end()) {
  const { baseUrl, requests } = await startServer(respond);
  return { requests, options: { baseUrl, cacheDir: await createTempDirectory(), log: () => undefined } };
}

beforeEach(() => {
  jest.replaceProperty(process, 'env', { ...process.env, ASPECTGRAPH_DATA: '' });
});

afterEach(() => {
  jest.restoreAllMocks();
});

test('reads MAMS from a data directory, with its validation split and a count of what it skipped', async () => {
  expect(await loadMams()).toMatchObject({
    name: 'mams',
    train: [{ text: 'Mint tea', aspects: [{ term: 'Mint' }] }],
    validation: [{ text: 'Sage tea' }],
    test: [{ text: 'Rose tea' }],
    skipped: { conflict: 3 },
  });
});

test.each(['lap14', 'rest14'])('reads %s from ASPECTGRAPH_DATA, with no validation split', async (name) => {
  const { options } = await startMirror();
  process.env.ASPECTGRAPH_DATA = await createTempDirectory({
    [`parsed/${name}/train.json`]: formatJson('Fan'),
    [`parsed/${name}/test.json`]: formatJson('Lid'),
  });
  const dataset = await loadDataset(name, options);
  expect(dataset).toMatchObject({ train: [{ text: 'Fan' }], test: [{ text: 'Lid' }] });
  expect(dataset).not.toHaveProperty('validation');
});

test('prefers dataDir to ASPECTGRAPH_DATA', async () => {
  process.env.ASPECTGRAPH_DATA = await createTempDirectory();
  expect((await loadMams()).train).toHaveLength(1);
});

test('still reads a re-saved file, but not as official', async () => {
  mockMamsChecksums();
  const pinned = await loadMams();
  const resaved = await loadMams({ 'mams/test.xml': MAMS['mams/test.xml'].replaceAll('\n', '\r\n') });
  expect([pinned.official, resaved.official]).toEqual([true, false]);
  expect(resaved.test).toEqual(pinned.test);
});

test('the checksum follows the bytes of each split, and not the directory', async () => {
  const { checksum } = await loadMams();
  expect(checksum).toMatch(/^[0-9a-f]{64}$/);
  expect((await loadMams()).checksum).toBe(checksum);
  const swapped = { 'mams/val.xml': MAMS['mams/test.xml'], 'mams/test.xml': MAMS['mams/val.xml'] };
  for (const change of [swapped, ...Object.keys(MAMS).map((path) => ({ [path]: `${MAMS[path]}\n` }))]) {
    expect((await loadMams(change)).checksum).not.toBe(checksum);
  }
});

test('downloads each file once, into a cache that serves as a data directory', async () => {
  mockMamsChecksums();
  const { options, requests } = await startMirror((response, { url }) =>
    response.end(MAMS[`mams/${url.split('/').at(-1)}`]),
  );
  const expected = await loadMams();
  expect(await loadDataset('mams', options)).toEqual(expected);
  expect(await loadDataset('mams', options)).toEqual(expected);
  expect(await loadDataset('mams', { dataDir: options.cacheDir })).toEqual(expected);
  expect(requests).toHaveLength(3);
});

test('reports why a download failed, and how to get every file', async () => {
  const { options } = await startMirror();
  const error = await loadDataset('lap14', options).catch((error) => error);
  expect(error).toBeInstanceOf(DatasetUnavailableError);
  expect(error.message).toMatch(/HTTP 404.*--data-dir DIR/s);
  for (const { path, remote } of SOURCES.lap14) {
    expect(error.message).toContain(`DIR/${path} from ${options.baseUrl}/${remote}`);
  }
});

test.each([
  ['.', 'has no mams/val.xml'],
  ['typo', 'typo does not exist'],
])('a wrong data directory (%s) is an ordinary error, and starts no download', async (name, problem) => {
  const { options, requests } = await startMirror();
  const dataDir = join(await createTempDirectory({ 'mams/train.xml': formatXml('Mint') }), name);
  const error = await loadDataset('mams', { ...options, dataDir }).catch((error) => error);
  expect(error).not.toBeInstanceOf(DatasetUnavailableError);
  expect(error.message).toContain(problem);
  expect(requests).toEqual([]);
});

test('rejects a split with no labeled aspect', async () => {
  await expect(loadMams({ 'mams/val.xml': '<sentences/>' })).rejects.toThrow('val.xml: no sentence has a labeled');
});

test('lists the names for an unknown name', async () => {
  await expect(loadDataset('laptops')).rejects.toThrow('"laptops"; expected one of lap14, rest14, mams, sample');
});

test("the original edition of Rest14 is SemEval's XML, and names its own files when one is missing", async () => {
  const train = { 'semeval14/Restaurants_Train_v2.xml': formatXml('Mint') };
  const load = async (files) =>
    loadDataset('rest14', { edition: 'original', dataDir: await createTempDirectory(files) });
  expect(await load({ ...train, 'semeval14/Restaurants_Test_Gold.xml': formatXml('Rose') })).toMatchObject({
    train: [{ text: 'Mint tea' }],
    test: [{ text: 'Rose tea' }],
  });
  await expect(load(train)).rejects.toThrow('must hold semeval14/Restaurants_Train_v2.xml, semeval14/Restaurants_Test');
});

test('downloads go through HTTP_PROXY', async () => {
  mockMamsChecksums();
  const mirror = await startMirror();
  const proxy = await startServer((response, { url }) => response.end(MAMS[`mams/${url.split('/').at(-1)}`]));
  Object.assign(process.env, { http_proxy: proxy.baseUrl, no_proxy: '' });
  expect(await loadDataset('mams', mirror.options)).toEqual(await loadMams());
  expect([proxy.requests.length, mirror.requests.length]).toEqual([3, 0]);
});
