import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createZipArchiveSync, ZipEntry } from 'node:zlib';
import { jest } from '@jest/globals';
import { loadWordVectors } from './load.ts';
import { identifyWordVectors, resolveWordVectors } from './resolve.ts';
import { writeVectors } from './write.ts';

const SOURCE = 'glove.840B.300d';
const COMMIT = 'c0ffee'.padEnd(40, '0');
// More rows than one write holds.
const TEXT = Array.from({ length: 5000 }, (_, index) => `wörd${index} ${index} -0.5\n`).join('');
const createArchive = (text) =>
  Buffer.concat([...createZipArchiveSync([ZipEntry.createSync(`${SOURCE}.txt`, Buffer.from(text))])]);

let server, hub, tempDirectory, lines, options;
beforeEach(async () => {
  hub = { archive: createArchive(TEXT), status: 200, requestCount: 0 };
  server = createServer(({ url }, response) => {
    hub.requestCount++;
    const oid = createHash('sha256').update(hub.archive).digest('hex');
    const entry = { type: 'file', path: `${SOURCE}.zip`, size: hub.archive.length, oid, lfs: { oid } };
    const body = {
      '/api/models/stanfordnlp/glove/revision/main': JSON.stringify({ sha: COMMIT }),
      [`/api/models/stanfordnlp/glove/tree/${COMMIT}`]: JSON.stringify([entry]),
      [`/stanfordnlp/glove/resolve/${COMMIT}/${SOURCE}.zip`]: hub.archive,
    }[url.split('?')[0]];
    response.writeHead(body ? hub.status : 404).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  tempDirectory = await mkdtemp(join(tmpdir(), 'aspectgraph-glove-'));
  jest.replaceProperty(process, 'env', {
    HF_HOME: tempDirectory,
    HF_ENDPOINT: `http://127.0.0.1:${server.address().port}`,
  });
  lines = [];
  options = { cacheDir: join(tempDirectory, 'vectors'), log: (line) => lines.push(line) };
});
afterEach(async () => {
  jest.restoreAllMocks();
  await new Promise((done) => server.close(done).closeAllConnections());
  await rm(tempDirectory, { recursive: true });
});

test('downloads and converts the archive once', async () => {
  const files = await resolveWordVectors(SOURCE, options);
  expect(files).toMatchObject({ ...(await identifyWordVectors(SOURCE)), name: 'GloVe 300-d', dimension: 2 });
  const vectors = await loadWordVectors(files);
  expect([...vectors.lookup(['wörd4999', 'wörd7'])]).toEqual([4999, -0.5, 7, -0.5]);
  vectors.dispose();

  hub.requestCount = 0;
  await rm(join(tempDirectory, 'hub'), { recursive: true });
  expect(await resolveWordVectors(SOURCE, options)).toEqual(files);
  expect(hub.requestCount).toBe(0);
  expect(lines).toEqual([
    expect.stringMatching(/^Downloading glove/),
    expect.stringMatching(/^Converting GloVe 300-d/),
  ]);
});

test.each([
  ['the hub refuses it', () => (hub.status = 403), /HTTP 403/],
  ['HF_HUB_OFFLINE is set', () => (process.env.HF_HUB_OFFLINE = '1'), /HF_HUB_OFFLINE is set/],
])('falls back to the 100-d vectors, under their name, if %s', async (_, configure, reason) => {
  configure();
  // The real default vectors are slow to convert, so a small table takes their cache entry.
  const identity = await identifyWordVectors();
  const directory = join(options.cacheDir, identity.revision);
  await writeVectors([{ word: 'tea', values: Float32Array.of(1) }], directory);
  expect(await resolveWordVectors(SOURCE, options)).toEqual({
    ...identity,
    name: 'GloVe 100-d',
    dimension: 1,
    folder: directory,
  });
  expect(lines).toEqual([expect.stringMatching(/^GloVe 300-d is unavailable, so GloVe 100-d is used/)]);
  expect(lines[0]).toMatch(reason);
});

test('rejects a malformed archive instead of falling back, and caches no vectors', async () => {
  hub.archive = createArchive('a 1 2\nb 1\n');
  await expect(resolveWordVectors(SOURCE, options)).rejects.toThrow(`Cannot read ${SOURCE}: line 2 has 1 numbers`);
  expect(await readdir(options.cacheDir)).toEqual([]);
});

test('makes no request with convert: false', async () => {
  await expect(resolveWordVectors(SOURCE, { ...options, convert: false })).rejects.toThrow('not been converted');
  expect(hub.requestCount).toBe(0);
});
