import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { appendFile, cp, mkdir, mkdtemp, readdir, readFile, rename, rm, utimes, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { connect, createServer as createTcpServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { resolveEncoder } from './resolve.ts';

const TINY = join(import.meta.dirname, '../../fixtures/tiny-bert');
const NAME = 'acme/tiny';
const COMMIT = 'c0ffee'.padEnd(40, '0');
const WEIGHTS = 'model.safetensors';
const INDEX = 'model.safetensors.index.json';

const computeGitId = (bytes) => createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
const computeSha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

/** A hub on the loopback interface that has one model, whose `files`, `sendWeights` and `intercept` a test may change. */
async function startHub() {
  const files = {};
  for (const file of await readdir(TINY)) files[file] = await readFile(join(TINY, file));
  const server = createServer((request, response) => {
    const path = decodeURIComponent(new URL(request.url, hub.url).pathname);
    hub.requests.push({ path, ...request.headers });
    if (hub.intercept?.(path, response)) return;
    const file = path.split(`/${NAME}/resolve/${COMMIT}/`)[1];
    if (['main', 'refs/pr/1', COMMIT].some((revision) => path === `/api/models/${NAME}/revision/${revision}`)) {
      response.end(JSON.stringify({ id: NAME, sha: COMMIT }));
    } else if (path === `/api/models/${NAME}/tree/${COMMIT}`) {
      const entries = Object.entries(files).map(([path, bytes]) => {
        const lfs = path === WEIGHTS ? { oid: computeSha256(bytes) } : undefined;
        return { type: 'file', path, size: bytes.length, oid: computeGitId(bytes), lfs };
      });
      response.end(JSON.stringify(entries));
    } else if (file === WEIGHTS && hub.sendWeights) hub.sendWeights(response, files[file], request);
    else if (file) response.end(files[file]);
    else response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const hub = {
    files,
    requests: [],
    url: `http://127.0.0.1:${server.address().port}`,
    downloads: () => hub.requests.map(({ path }) => path.split(`/resolve/${COMMIT}/`)[1]).filter(Boolean),
    stop: () => new Promise((done) => server.close(done).closeAllConnections()),
  };
  return hub;
}

let hub, tempDirectory, root, lines, options;
beforeEach(async () => {
  for (const key of Object.keys(process.env)) {
    if (/^(HF|HUGGINGFACE)_|_PROXY$/i.test(key)) Reflect.deleteProperty(process.env, key);
  }
  hub = await startHub();
  tempDirectory = await mkdtemp(join(tmpdir(), 'encoder-files-'));
  root = join(tempDirectory, 'models--acme--tiny');
  lines = [];
  process.env.HF_HOME = join(tempDirectory, 'home');
  options = { cacheDir: tempDirectory, hubUrl: hub.url, log: (line) => lines.push(line) };
});
afterEach(async () => {
  await hub.stop();
  await rm(tempDirectory, { recursive: true });
});

async function expectComplete({ folder: directory }) {
  expect((await readdir(directory)).sort()).toEqual(Object.keys(hub.files).sort());
  for (const [file, bytes] of Object.entries(hub.files)) {
    expect(computeSha256(await readFile(join(directory, file)))).toBe(computeSha256(bytes));
  }
  expect((await readdir(root)).sort()).toEqual(['blobs', 'refs', 'snapshots']);
}

describe('a hub name', () => {
  test("is downloaded into Python's cache layout, with one line that says so", async () => {
    const files = await resolveEncoder(NAME, options);
    expect(files).toEqual({ name: NAME, revision: COMMIT, folder: join(root, 'snapshots', COMMIT) });
    await expectComplete(files);
    expect(await readFile(join(root, 'refs/main'), 'utf8')).toBe(COMMIT);
    expect(lines).toEqual([`Downloading ${NAME} (1 MB) from ${hub.url} to ${root}`]);
  });

  test.each([NAME, `${NAME}@refs/pr/1`, `${NAME}@${COMMIT}`])('%s needs no request once cached', async (name) => {
    const first = await resolveEncoder(name, options);
    hub.requests = [];
    expect(await resolveEncoder(name, options)).toEqual(first);
    expect(first).toMatchObject({ name: NAME, revision: COMMIT });
    expect(hub.requests).toEqual([]);
    expect(lines).toHaveLength(1);
  });

  test('needs no tokenizer_config.json', async () => {
    delete hub.files['tokenizer_config.json'];
    await expectComplete(await resolveEncoder(NAME, options));
  });

  test.each(['tiny-distilbert', 'tiny-deberta'])(
    'downloads the files of %s, and resumes after its last',
    async (name) => {
      const fixture = join(TINY, '..', name);
      for (const file of Object.keys(hub.files)) Reflect.deleteProperty(hub.files, file);
      for (const file of await readdir(fixture)) hub.files[file] = await readFile(join(fixture, file));
      const { folder: directory } = await resolveEncoder(NAME, options);
      await rm(join(directory, hub.downloads().at(-1)));
      await expectComplete(await resolveEncoder(NAME, options));
    },
  );

  test('prefers tokenizer.json and safetensors', async () => {
    Object.assign(hub.files, { 'vocab.txt': Buffer.from('a'), 'pytorch_model.bin': Buffer.from('b') });
    await resolveEncoder(NAME, options);
    expect(hub.downloads()).toEqual(['config.json', 'tokenizer_config.json', 'tokenizer.json', WEIGHTS]);
  });

  test('fetches only what the cache lacks', async () => {
    const { folder: directory } = await resolveEncoder(NAME, options);
    await rm(join(root, 'blobs', computeSha256(hub.files[WEIGHTS])), { force: true });
    await rm(join(directory, WEIGHTS));
    hub.requests = [];
    await expectComplete(await resolveEncoder(NAME, options));
    expect(hub.downloads()).toEqual([WEIGHTS]);
  });

  test('can be downloaded by several callers at once', async () => {
    for (const files of await Promise.all([1, 2, 3].map(() => resolveEncoder(NAME, options))))
      await expectComplete(files);
  });

  test('follows HF_ENDPOINT, HF_TOKEN, HF_HOME and HF_HUB_CACHE', async () => {
    Object.assign(process.env, {
      HF_ENDPOINT: `${hub.url}/`,
      HF_TOKEN: 'hf_test',
      HF_HOME: join(tempDirectory, 'home'),
    });
    const { log } = options;
    expect((await resolveEncoder(NAME, { log })).folder).toContain(join(tempDirectory, 'home/hub/models--acme--tiny'));
    process.env.HF_HUB_CACHE = tempDirectory;
    expect((await resolveEncoder(NAME, { log })).folder).toContain(root);
    expect(new Set(hub.requests.map(({ authorization }) => authorization))).toEqual(new Set(['Bearer hf_test']));
  });

  test('comes only from the cache under HF_HUB_OFFLINE', async () => {
    process.env.HF_HUB_OFFLINE = '1';
    await expect(resolveEncoder(NAME, options)).rejects.toThrow('HF_HUB_OFFLINE is set');
    expect(hub.requests).toEqual([]);
    process.env.HF_HUB_OFFLINE = '0';
    const files = await resolveEncoder(NAME, options);
    process.env.HF_HUB_OFFLINE = 'True';
    expect(await resolveEncoder(NAME, options)).toEqual(files);
  });

  test.each([
    ['interrupted', (response, bytes) => response.write(bytes.subarray(0, 999), () => response.destroy()), ''],
    ['truncated', (response, bytes) => response.end(bytes.subarray(0, 999)), 'received 999 of'],
    ['too long', (response, bytes) => response.end(Buffer.concat([bytes, bytes])), 'received more than'],
    ['corrupt', (response, bytes) => response.end(Buffer.alloc(bytes.length)), 'checksum'],
    ['rejected', (response) => response.writeHead(503, { 'retry-after': '0' }).end(), '503'],
  ])('leaves no weights behind if they are %s, and a retry succeeds', async (_, sendWeights, reason) => {
    hub.sendWeights = sendWeights;
    await expect(resolveEncoder(NAME, options)).rejects.toThrow(new RegExp(`Cannot download ${WEIGHTS} .*${reason}`));
    const remainingPaths = await readdir(root, { recursive: true });
    expect(remainingPaths.filter((path) => /safetensors|refs|[0-9a-f]{64}$/.test(path))).toEqual([]);
    hub.sendWeights = undefined;
    await expectComplete(await resolveEncoder(NAME, options));
  });

  test('removes the partial file of a killed download, but not of a running one', async () => {
    const { folder: directory } = await resolveEncoder(NAME, options);
    await rm(join(directory, WEIGHTS));
    await writeFile(join(root, 'running.partial'), 'x');
    await writeFile(join(root, 'killed.partial'), 'x');
    await utimes(join(root, 'killed.partial'), 0, 0);
    await resolveEncoder(NAME, options);
    expect((await readdir(root)).filter((name) => name.endsWith('.partial'))).toEqual(['running.partial']);
  });

  test.each([
    [{ 'config.json': '{"model_type": "gpt2"}' }, '"gpt2" is not supported'],
    [{ 'config.json': null }, 'has no config.json'],
    [{ 'tokenizer.json': null }, /has no tokenizer\.json.*AutoTokenizer/],
    [{ 'tokenizer.json': '{"pre_tokenizer": {"type": "Metaspace"}}' }, '"Metaspace" is not supported'],
    [{ [WEIGHTS]: null }, /has no model\.safetensors.*pytorch_model\.bin/],
    [{ [WEIGHTS]: null, [INDEX]: '{"weight_map": {"a": "shard"}}' }, 'has no shard'],
    [{ [WEIGHTS]: null, [INDEX]: '{"weight_map": {"a": "../shard"}}' }, 'weight_map.a: expected a file name'],
  ])('is rejected before its weights download, given %j', async (changes, message) => {
    for (const [file, text] of Object.entries(changes)) {
      if (text === null) Reflect.deleteProperty(hub.files, file);
      else hub.files[file] = Buffer.from(text);
    }
    await expect(resolveEncoder(NAME, options)).rejects.toThrow(message);
    expect(hub.downloads().filter((file) => !file.endsWith('.json'))).toEqual([]);
  });

  test('explains an unknown name, an unknown revision and no network, and writes nothing', async () => {
    await expect(resolveEncoder('acme/tinny', options)).rejects.toThrow(
      /acme\/tinny is not a directory.*no such model/,
    );
    await expect(resolveEncoder(`${NAME}@v9`, options)).rejects.toThrow('no such model at revision v9');
    await hub.stop();
    await expect(resolveEncoder(NAME, options)).rejects.toThrow(/not cached.*fetch failed \(.+\)\. Check the network/);
    expect(await readdir(tempDirectory)).toEqual([]);
  });
});

/** Sends at most `maxBytes` of the requested range, and then resets the connection if more remain. */
const createRangeSender = (maxBytes) => (response, bytes, request) => {
  const offset = parseInt(request.headers.range?.slice('bytes='.length) ?? '0');
  response.writeHead(offset > 0 ? 206 : 200, { 'content-length': bytes.length - offset });
  if (offset + maxBytes >= bytes.length) response.end(bytes.subarray(offset));
  else response.write(bytes.subarray(offset, offset + maxBytes), () => setTimeout(() => response.destroy(), 50));
};
const getWeightRanges = () => hub.requests.filter(({ path }) => path.endsWith(WEIGHTS)).map(({ range }) => range);
const getAuthorizations = ({ requests }) => [...new Set(requests.map(({ authorization }) => authorization))];

describe('a download', () => {
  test.each([429, 500, 503])('retries each request after HTTP %i', async (status) => {
    const failedPaths = new Set();
    hub.intercept = (path, response) =>
      !failedPaths.has(path) && failedPaths.add(path) && response.writeHead(status, { 'retry-after': '0' }).end();
    await expectComplete(await resolveEncoder(NAME, options));
    expect(hub.requests).toHaveLength(2 * failedPaths.size);
  });

  test('resumes after each interruption', async () => {
    const maxBytes = Math.ceil(hub.files[WEIGHTS].length / 6);
    hub.sendWeights = createRangeSender(maxBytes);
    await expectComplete(await resolveEncoder(NAME, options));
    expect(getWeightRanges()).toEqual([undefined, ...[1, 2, 3, 4, 5].map((index) => `bytes=${index * maxBytes}-`)]);
  });

  test.each([
    ['supports', createRangeSender(Infinity)],
    ['ignores', undefined],
  ])('resumes a failed one on a later day, from a server that %s ranges', async (_, sendWeights) => {
    hub.sendWeights = (response, bytes, request) =>
      request.headers.range ? response.writeHead(400).end() : createRangeSender(999)(response, bytes, request);
    await expect(resolveEncoder(NAME, options)).rejects.toThrow('HTTP 400. Run again to resume.');
    for (const name of await readdir(root)) await utimes(join(root, name), 0, 0);
    Object.assign(hub, { sendWeights, requests: [] });
    await expectComplete(await resolveEncoder(NAME, options));
    expect(getWeightRanges()).toEqual(['bytes=999-']);
  });

  test('starts again if the partial file is corrupt', async () => {
    await mkdir(root);
    await writeFile(join(root, `${computeSha256(hub.files[WEIGHTS])}.killed.partial`), 'corrupt');
    hub.sendWeights = createRangeSender(Infinity);
    await expectComplete(await resolveEncoder(NAME, options));
    expect(getWeightRanges()).toEqual(['bytes=7-', undefined]);
  });

  test.each([
    [{}, 'Bearer hf_saved'],
    [{ HF_TOKEN: 'mirror-token' }, 'Bearer mirror-token'],
    [{ HF_HUB_DISABLE_IMPLICIT_TOKEN: '1' }, undefined],
  ])('with a saved token and %j sends %s', async (variables, expected) => {
    await mkdir(process.env.HF_HOME);
    await writeFile(join(process.env.HF_HOME, 'token'), 'hf_saved\n');
    Object.assign(process.env, variables);
    await resolveEncoder(NAME, options);
    expect(getAuthorizations(hub)).toEqual([expected]);
  });

  test("sends no token to the origin of a redirect or of a listing's next page", async () => {
    const otherHub = await startHub();
    process.env.HF_TOKEN = 'hf_secret';
    hub.intercept = (path, response) =>
      path.includes('/tree/')
        ? response.writeHead(200, { link: `<${otherHub.url}${path}>; rel="next"` }).end('[]')
        : response.writeHead(302, { location: otherHub.url + path }).end();
    await expectComplete(await resolveEncoder(NAME, options).finally(otherHub.stop));
    expect([hub, otherHub].map(getAuthorizations)).toEqual([['Bearer hf_secret'], [undefined]]);
  });

  test.each([
    [401, {}, /the model is gated \(HTTP 401\).*acme\/tiny\. No token was sent: run `hf auth login`/],
    [403, { HF_TOKEN: 'hf_secret' }, /the model is gated \(HTTP 403\).* is in HF_TOKEN\.$/],
  ])('of a gated model explains HTTP %i', async (status, variables, expected) => {
    Object.assign(process.env, variables);
    hub.intercept = (path, response) => path.includes('/resolve/') && response.writeHead(status).end();
    await expect(resolveEncoder(NAME, options)).rejects.toThrow(expected);
  });

  test.each([
    [{ HF_TOKEN: 'hf_secret\nhf_other' }, 'The token in HF_TOKEN must be one line of ASCII.'],
    [{ HTTPS_PROXY: 'user:secret@' }, 'HTTP_PROXY and HTTPS_PROXY must be URLs such as http://proxy.example.com:3128.'],
  ])('rejects %j without showing the secret', async (variables, message) => {
    Object.assign(process.env, variables);
    await expect(resolveEncoder(NAME, options)).rejects.toMatchObject({ message });
  });

  test("uses HTTP_PROXY except for NO_PROXY, and the host program's fetch does not", async () => {
    let connectionCount = 0;
    // An HTTP server accepts a proxy request's absolute URL, so this proxy only relays bytes to the hub.
    const proxy = createTcpServer((socket) => {
      connectionCount++;
      pipeline(socket, connect(new URL(hub.url).port, '127.0.0.1'), socket, () => {});
    });
    await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
    process.env.HTTP_PROXY = `http://127.0.0.1:${proxy.address().port}`;
    await expectComplete(await resolveEncoder(NAME, options));
    expect(connectionCount).toBeGreaterThan(0);

    connectionCount = 0;
    await fetch(hub.url);
    process.env.NO_PROXY = '127.0.0.1';
    await resolveEncoder(NAME, { ...options, cacheDir: join(tempDirectory, 'direct') });
    expect(connectionCount).toBe(0);
    proxy.close();
  });
});

describe('a directory', () => {
  let directory;
  beforeEach(async () => {
    directory = join(tempDirectory, 'copy');
    await cp(TINY, directory, { recursive: true });
  });

  test('has a revision that follows its model files and nothing else', async () => {
    const { revision } = await resolveEncoder(TINY, options);
    await writeFile(join(directory, 'README.md'), 'notes');
    expect(await resolveEncoder(directory, options)).toEqual({ name: directory, revision, folder: directory });
    const revisions = new Set([revision]);
    for (const file of await readdir(TINY)) {
      await appendFile(join(directory, file), ' ');
      revisions.add((await resolveEncoder(directory, options)).revision);
    }
    await writeFile(join(directory, WEIGHTS), (await readFile(join(directory, WEIGHTS))).reverse());
    revisions.add((await resolveEncoder(directory, options)).revision);
    expect(revisions.size).toBe(6);
  });

  test('is rejected if a file is missing, or if the path is a file', async () => {
    await rename(join(directory, WEIGHTS), join(directory, 'tf_model.h5'));
    await expect(resolveEncoder(directory, options)).rejects.toThrow(/has no model\.safetensors.*pytorch_model\.bin/);
    await expect(resolveEncoder(join(directory, 'config.json'), options)).rejects.toThrow('is a file');
  });

  test.each(['./modle', '/no/modle', 'no/such/modle', '../modle', `${NAME}@../../x`, 'two words', ''])(
    '%j is reported as missing, without a request',
    async (name) => {
      await expect(resolveEncoder(name, options)).rejects.toThrow(`There is no directory ${JSON.stringify(name)}`);
      expect(hub.requests).toEqual([]);
    },
  );
});
