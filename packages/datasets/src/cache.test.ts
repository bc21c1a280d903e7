import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { listFiles, createTempDirectory, startServer } from '../test/helpers.ts';
import { fetchCachedFile, DatasetUnavailableError } from './cache.ts';

const CONTENT = 'the pinned bytes';
const SOURCE = {
  split: 'train',
  path: 'mams/train.xml',
  remote: 'owner/repository/commit/train.xml',
  sha256: createHash('sha256').update(CONTENT).digest('hex'),
  size: CONTENT.length,
};

async function setUp(respond, cached = {}) {
  const { baseUrl, requests } = await startServer(respond);
  const cacheDir = await createTempDirectory(cached);
  const lines = [];
  const fetchFile = (options) =>
    fetchCachedFile('mams', SOURCE, { baseUrl, cacheDir, log: (line) => lines.push(line), ...options });
  return { get: fetchFile, baseUrl, requests, cacheDir, lines, path: join(cacheDir, SOURCE.path) };
}

const respondIntact = (response) => response.end(CONTENT);

test('downloads once, and logs the URL and the path', async () => {
  const { get: fetchFile, baseUrl, requests, lines, path } = await setUp(respondIntact);
  for (const { bytes } of [await fetchFile(), await fetchFile()]) expect(bytes.toString()).toBe(CONTENT);
  expect(requests).toEqual([`/${SOURCE.remote}`]);
  expect(lines).toEqual([`Downloading ${baseUrl}/${SOURCE.remote} (0.0 MB) to ${path}`]);
  expect(await readFile(path, 'utf8')).toBe(CONTENT);
});

test('fetches a corrupt cached file again', async () => {
  const { get: fetchFile, lines, path } = await setUp(respondIntact, { [SOURCE.path]: CONTENT.toUpperCase() });
  expect((await fetchFile()).bytes.toString()).toBe(CONTENT);
  expect(await readFile(path, 'utf8')).toBe(CONTENT);
  expect(lines).toEqual([expect.stringContaining('corrupt')]);
});

test('leaves one complete file after simultaneous downloads', async () => {
  const { get: fetchFile, cacheDir, path } = await setUp(respondIntact);
  await Promise.all([fetchFile(), fetchFile(), fetchFile()]);
  expect(await listFiles(cacheDir)).toEqual(['train.xml']);
  expect(await readFile(path, 'utf8')).toBe(CONTENT);
});

const respondPartially = (response, then) =>
  response.writeHead(200, { 'content-length': SOURCE.size }).write('the pin', then);

test.each([
  ['missing', (response) => response.writeHead(404).end(), /HTTP 404/],
  ['corrupt', (response) => response.end(CONTENT.toUpperCase()), /its sha256 is \w{64} instead of/],
  ['endless', (response) => response.write(CONTENT + CONTENT), /more than the file's 16 bytes/],
  ['dropped', (response) => response.destroy(), /fetch failed \(.+\)/],
  ['interrupted', (response) => respondPartially(response, () => response.destroy()), /terminated \(.+\)/],
  ['unanswered', () => undefined, /nothing arrived for 0.2 s/, { stallTimeoutMs: 200 }],
  ['stalled', (response) => respondPartially(response), /nothing arrived for 0.2 s/, { stallTimeoutMs: 200 }],
])('a download that is %s reports the reason and leaves no file', async (_, respond, reason, options = {}) => {
  const { get: fetchFile, cacheDir } = await setUp(respond);
  const error = await fetchFile(options).catch((error) => error);
  expect(error).toBeInstanceOf(DatasetUnavailableError);
  expect(error.message).toMatch(reason);
  expect(await listFiles(cacheDir)).toEqual([]);
});

test('a cache that cannot be written is an ordinary error', async () => {
  const { get: fetchFile, path } = await setUp(respondIntact, { mams: 'a file where the directory belongs' });
  const error = await fetchFile().catch((error) => error);
  expect(error).not.toBeInstanceOf(DatasetUnavailableError);
  expect(error.message).toContain(`Cannot write ${path}`);
});
