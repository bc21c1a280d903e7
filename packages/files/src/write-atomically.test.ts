import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { chmodSync, lstatSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { statSync, symlinkSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeFileAtomically } from './index.ts';

let directory: string;
let path: string;
beforeEach(() => {
  directory = mkdtempSync(join(tmpdir(), 'files-'));
  path = join(directory, 'result.txt');
  writeFileSync(path, 'previous');
});
afterEach(() => rmSync(directory, { recursive: true }));

function expectOnlyContent(expected: string): void {
  expect(readdirSync(directory)).toEqual(['result.txt']);
  expect(readFileSync(path, 'utf8')).toBe(expected);
}

/** Runs `script` in a child process whose files are limited to 8 blocks. */
function runScript(script: string): SpawnSyncReturns<string> {
  const source = `import { writeFileAtomically } from '${new URL('index.ts', import.meta.url)}';
    const path = ${JSON.stringify(path)}; ${script}`;
  const command = [process.execPath, '--input-type=module', '--eval', source];
  return spawnSync('sh', ['-c', 'ulimit -f 8; exec "$@"', 'sh', ...command], { encoding: 'utf8' });
}

test.each([
  ['a string', 'café'],
  ['bytes', Buffer.from('café')],
  ['chunks', ['ca', Buffer.from('fé')]],
])('replaces a file with %s', async (_, content) => {
  await writeFileAtomically(path, content);
  expectOnlyContent('café');
});

test('concurrent writes leave one complete content', async () => {
  const contents = ['a', 'b', 'c'].map((letter) => letter.repeat(1_000_000));
  await Promise.all(contents.map((content) => writeFileAtomically(path, content)));
  expect(contents.includes(readFileSync(path, 'utf8'))).toBe(true);
  expect(readdirSync(directory)).toHaveLength(1);
});

test('passes on an error of the content, and keeps the file', async () => {
  const error = new Error('no more chunks');
  async function* generateChunks(): AsyncIterable<string> {
    yield 'partial';
    throw error;
  }
  await expect(writeFileAtomically(path, generateChunks())).rejects.toBe(error);
  expectOnlyContent('previous');
});

test('an error names the destination and keeps its code', async () => {
  const missing = join(directory, 'missing', 'result.txt');
  await expect(writeFileAtomically(missing, '')).rejects.toMatchObject({
    message: expect.stringContaining(`Cannot write ${missing}: `),
    code: 'ENOENT',
  });
});

(process.platform === 'win32' ? describe.skip : describe)('on POSIX', () => {
  test.each([`'x'.repeat(20_000)`, `['x'.repeat(20_000)]`])('a short write of %s fails', (content) => {
    const { status, stderr } = runScript(`await writeFileAtomically(path, ${content});`);
    expect(stderr).toContain(`Cannot write ${path}: EFBIG`);
    expect(status).toBe(1);
    expectOnlyContent('previous');
  });

  const writeAround = (statement: string): string => `await writeFileAtomically(path, (async function* () {
    yield 'new'; ${statement}; await new Promise((resolve) => setTimeout(resolve, 500)); })());`;

  test.each([
    [`process.kill(process.pid, 'SIGINT')`, { signal: 'SIGINT' }],
    ['process.exit(3)', { status: 3 }],
  ])('%s during a write leaves no temporary file', (statement, expected) => {
    expect(runScript(writeAround(statement))).toMatchObject(expected);
    expectOnlyContent('previous');
  });

  test('a signal that the host program handles does not interrupt the write', () => {
    const script = `process.once('SIGINT', () => {}); ${writeAround(`process.kill(process.pid, 'SIGINT')`)}`;
    expect(runScript(script).status).toBe(0);
    expectOnlyContent('new');
  });

  test('keeps the mode', async () => {
    chmodSync(path, 0o660);
    await writeFileAtomically(path, 'new');
    expect(statSync(path).mode & 0o777).toBe(0o660);
  });

  test.each(['result.txt', 'missing.txt'])('writes through a symbolic link to %s', async (target) => {
    const link = join(directory, 'link');
    symlinkSync(target, link);
    await writeFileAtomically(link, 'new');
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    expect(readFileSync(join(directory, target), 'utf8')).toBe('new');
  });

  test('writes into a named pipe', async () => {
    const pipe = join(directory, 'pipe');
    spawnSync('mkfifo', [pipe]);
    const [content] = await Promise.all([readFile(pipe, 'utf8'), writeFileAtomically(pipe, 'new')]);
    expect(content).toBe('new');
    expect(statSync(pipe).isFIFO()).toBe(true);
  });
});
