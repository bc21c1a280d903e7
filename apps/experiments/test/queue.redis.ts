// A real Redis on loopback, with real workers. It needs redis-server, so `test:queue` runs it and `test` does not.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { createServer as createTlsServer } from 'node:tls';
import { Worker } from 'bullmq';
import { parse } from 'csv-parse/sync';
import { connect } from '../src/execution/queue/connect.ts';
import { QUEUE_NAME } from '../src/execution/queue/protocol.ts';
import { readRecords } from '../src/runs/store.ts';
import { runCommand, startCommand } from './command.ts';
import { expectConsistent, createTempDirectory, TINY_ENCODER, writeMams } from './support.ts';
import { watchProcess } from './watch-process.ts';

const PASSWORD = 'not-for-printing';

async function findFreePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

const port = await findFreePort();
const url = `redis://:${PASSWORD}@127.0.0.1:${port}`;
let redis;

beforeAll(async () => {
  const options = ['--bind', '127.0.0.1', '--port', `${port}`, '--requirepass', PASSWORD, '--save', ''];
  redis = watchProcess(spawn('redis-server', options, { cwd: createTempDirectory() }));
  await redis.waitForOutput(/Ready to accept connections/);
});

/** Creates the working directory of a simulated host, with its own copy of MAMS. */
function createHostDirectory(words) {
  const directory = createTempDirectory();
  writeMams(directory, words);
  return directory;
}

/** Simulates Linux's out-of-memory killer. */
function killChildProcesses({ pid }) {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g);
  for (const id of children) process.kill(Number(id), 'SIGKILL');
}

const SHARED = ['--device', 'cpu', '--data-dir', 'data'];

function startWorker(words, extraArguments = []) {
  const args = ['worker', '--queue', `redis://127.0.0.1:${port}`, '--lease', '2', ...SHARED, ...extraArguments];
  return watchProcess(startCommand(createHostDirectory(words), args, { ASPECTGRAPH_QUEUE_PASSWORD: PASSWORD }));
}

test('no run is lost or counted twice, whichever process is killed', async () => {
  const directory = createHostDirectory();
  // Five heads do not divide the encoder's hidden size.
  const sweep = { preset: 'cpu', datasets: ['mams'], settings: { encoder: TINY_ENCODER, epochs: 60 } };
  writeFileSync(join(directory, 'heads.json'), JSON.stringify({ ...sweep, grid: { heads: [1, 2, 5] } }));
  const startCoordinator = () =>
    watchProcess(startCommand(directory, ['sweep', 'heads.json', '--queue', url, '--store', 'store', ...SHARED]));

  const first = startCoordinator();
  await first.waitForOutput(/3 runs waiting on redis:\/\/127.0.0.1:\d+, which has no worker/);
  const mismatchedWorker = startWorker('was other');
  await first.waitForOutput(/Worker \S+ rejects heads=\d on mams, seed 1: its copy of the data differs/);
  await first.waitForOutput(/for a worker that does not reject them/);
  first.child.kill('SIGKILL');

  const killedWorker = startWorker();
  const [, interrupted] = await killedWorker.waitForOutput(/Training (.*)\n/);
  killedWorker.child.kill('SIGKILL');
  // Its standard error stays open for as long as its training process lives.
  await killedWorker.ended;
  expect(killedWorker.text).not.toContain('Finished');

  const finalWorker = startWorker(undefined, ['--idle', '4']);
  await finalWorker.waitForOutput(/Training/);
  killChildProcesses(finalWorker.child);
  await finalWorker.waitForOutput(/failed: its process ended with SIGKILL/);
  await finalWorker.waitForOutput(/(Finished.*){2}/s);
  // Rejections reorder the queue, so the killed worker may have taken this run first.
  const invalidRun = /heads=5 on mams, seed 1 failed: (?!its process)/;
  if (!invalidRun.test(killedWorker.text)) await finalWorker.waitForOutput(invalidRun);
  expect(finalWorker.text).toContain(`Finished ${interrupted}`);
  mismatchedWorker.child.kill('SIGKILL');
  expect(await finalWorker.ended).toBe(0);
  expect(finalWorker.text.match(/Finished/g)).toHaveLength(2);
  expect(mismatchedWorker.text).not.toContain('Training');

  // No worker is left, so the records can only be those that waited on the queue.
  const second = startCoordinator();
  expect(await second.ended).toBe(1);
  expect(second.text).toContain('1 of 3 runs failed');
  const records = await readRecords(join(directory, 'store'));
  records.forEach(expectConsistent);
  expect(records.map(({ spec }) => spec.settings.heads).sort()).toEqual([1, 2]);
  expect(readdirSync(join(directory, 'store'))).toHaveLength(3);
  const lines = parse(readFileSync(join(directory, 'results/sweep-heads.csv')), { columns: true });
  expect(lines.map(({ status, runs }) => `${status} ${runs}`)).toEqual(['complete 1', 'complete 1', 'failed 0']);
  for (const { text } of [first, second, mismatchedWorker, killedWorker, finalWorker])
    expect(text).not.toContain(PASSWORD);
});

const ONE_RUN = [
  'run',
  '--preset',
  'cpu',
  '--dataset',
  'mams',
  '--set',
  `encoder=${TINY_ENCODER}`,
  '--set',
  'epochs=1',
];

test('an ACL user without CLIENT LIST or INFO trains a run, with the password from the variable', async () => {
  const admin = await connect(url, () => {});
  await admin.acl(
    'SETUSER',
    'me@lab',
    'on',
    '>user-secret',
    `~bull:${QUEUE_NAME}:*`,
    '+@all',
    '-@admin',
    '-@dangerous',
    '-client',
  );
  admin.disconnect();
  const startAsUser = (args) =>
    watchProcess(
      startCommand(createHostDirectory(), [...args, '--queue', `redis://me%40lab@127.0.0.1:${port}/1`, ...SHARED], {
        ASPECTGRAPH_QUEUE_PASSWORD: 'user-secret',
      }),
    );
  const coordinator = startAsUser([...ONE_RUN, '--store', 'store']);
  await coordinator.waitForOutput(/which has no worker/);
  const worker = startAsUser(['worker']);
  await worker.waitForOutput(/Finished/);
  expect(await coordinator.ended).toBe(0);
  worker.child.kill('SIGKILL');
});

test('a retained record that lacks an example sentence is trained again', async () => {
  const queueUrl = `${url}/4`;
  const args = ['hyperabsa/table10', ...ONE_RUN.slice(1), '--store', 'store', '--queue', queueUrl, ...SHARED];
  const worker = watchProcess(startCommand(createHostDirectory(), ['worker', '--queue', queueUrl, ...SHARED]));
  const trainOnNewHost = async () => {
    const directory = createHostDirectory();
    expect(await runCommand(directory, args)).toMatchObject({ status: 0 });
    return (await readRecords(join(directory, 'store')))[0];
  };
  const record = await trainOnNewHost();
  const connection = await connect(queueUrl, () => {});
  const outdated = { status: 'finished', record: { ...record, exampleKeys: [] } };
  await connection.hset(`bull:${QUEUE_NAME}:${record.key}`, 'returnvalue', JSON.stringify(outdated));
  connection.disconnect();

  expect(await trainOnNewHost()).toMatchObject({ key: record.key, exampleKeys: record.exampleKeys });
  expect(worker.text.match(/Training/g)).toHaveLength(2);
  worker.child.kill('SIGKILL');
});

test.each([
  [20, /Finished/, 0],
  [21, /failed: it lost its worker more than 20 times/, 1],
])('a run that has lost %i workers ends with %s', async (lostCount, expectedLine, expectedStatus) => {
  const queueUrl = `${url}/${lostCount - 18}`;
  const coordinator = watchProcess(
    startCommand(createHostDirectory(), [...ONE_RUN, '--store', 'store', '--queue', queueUrl, ...SHARED]),
  );
  await coordinator.waitForOutput(/which has no worker/);

  // The last of the lost workers takes the job, and never renews its lock.
  const connection = await connect(queueUrl, () => {});
  const lostWorker = new Worker(QUEUE_NAME, null, { connection, lockDuration: 100 });
  const job = await lostWorker.getNextJob('token', { block: false });
  await connection.hset(lostWorker.toKey(job.id), 'stc', lostCount - 1);
  await lostWorker.close(true);
  connection.disconnect();

  const worker = watchProcess(
    startCommand(createHostDirectory(), ['worker', '--queue', queueUrl, '--lease', '2', ...SHARED]),
  );
  await worker.waitForOutput(expectedLine);
  expect(await coordinator.ended).toBe(expectedStatus);
  expect(worker.text.includes('Training')).toBe(expectedStatus === 0);
  worker.child.kill('SIGKILL');
});

test.each([
  ['localhost', ['localhost']],
  ['127.0.0.1', []],
])('rediss://%s sends the server names %j', async (host, expected) => {
  const serverNames = [];
  // The name arrives before the server needs a certificate.
  const server = createTlsServer({ SNICallback: (name, callback) => callback(void serverNames.push(name)) });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const connecting = connect(`rediss://${host}:${server.address().port}`, () => {}).finally(() => server.close());
  await expect(connecting).rejects.toThrow(/handshake failure/);
  expect(serverNames).toEqual(expected);
});

test('a wrong password, or a server that is gone, is an error that repeats no password', async () => {
  const expectConnectionError = (reason) => ({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(
      new RegExp(`^error: Cannot use the Redis server at redis://127.0.0.1:${port}: ${reason}\n$`),
    ),
  });
  const wrong = await runCommand(createTempDirectory(), ['worker', '--queue', url.replace('@', '-2@')]);
  expect(wrong).toEqual(expectConnectionError('WRONGPASS.*'));
  expect(wrong.stderr).not.toContain(PASSWORD);
  redis.child.kill();
  await redis.ended;
  expect(await runCommand(createTempDirectory(), ['worker', '--queue', url])).toEqual(
    expectConnectionError('connect ECONNREFUSED [\\d.:]+'),
  );
});
