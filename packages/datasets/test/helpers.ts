import { once } from 'node:events';
import { mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const cleanups = [];

afterEach(async () => {
  await Promise.all(cleanups.splice(0).map((cleanup) => cleanup()));
});

/** A directory that holds `files` until the end of the test. */
export async function createTempDirectory(files = {}) {
  const directory = await mkdtemp(join(tmpdir(), 'aspectgraph-datasets-'));
  cleanups.push(() => rm(directory, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(directory, name)), { recursive: true });
    await writeFile(join(directory, name), content);
  }
  return directory;
}

/** The names of the files anywhere below `directory`. */
export async function listFiles(directory) {
  const entries = await readdir(directory, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map((entry) => entry.name);
}

/** A loopback server that runs until the end of the test, and records each requested path. */
export async function startServer(respond) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    respond(response, request);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  cleanups.push(() => new Promise((resolve) => server.close(resolve).closeAllConnections()));
  return { baseUrl: `http://127.0.0.1:${server.address().port}`, requests };
}

/** A file that exists until the end of the test. */
export async function createTempFile(content, name = 'reviews') {
  return join(await createTempDirectory({ [name]: content }), name);
}
