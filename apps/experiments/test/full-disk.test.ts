// A limit on the size of files gives the same short write as a full disk.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { APP_DIRECTORY } from '../src/common/paths.ts';
import { runCommand, SUCCESS } from './command.ts';
import { createTempDirectory, TINY_ENCODER } from './support.ts';

function runWithFileSizeLimit(directory, args) {
  const env = { ...process.env, INIT_CWD: directory, HF_HUB_OFFLINE: '1', OMP_NUM_THREADS: '1' };
  const command = [process.execPath, join(APP_DIRECTORY, 'dist/bin.js'), ...args];
  return spawnSync('sh', ['-c', 'ulimit -f 2; exec "$@"', 'sh', ...command], { cwd: directory, env, encoding: 'utf8' });
}

const readFiles = (directory) =>
  readdirSync(directory).map((name) => [name, readFileSync(join(directory, name), 'latin1')]);
const writeFailure = { status: 1, stderr: expect.stringMatching(/Cannot write .*EFBIG/) };

(process.platform === 'win32' ? describe.skip : describe)('when a write is short', () => {
  test('a run fails, and stores no record', async () => {
    const directory = createTempDirectory();
    const args = [
      'run',
      '--preset',
      'demo',
      '--set',
      `encoder=${TINY_ENCODER}`,
      '--set',
      'epochs=1',
      '--device',
      'cpu',
    ];
    // The first run on a machine installs libtorch, which the limit would prevent.
    expect(await runCommand(directory, ['setup', 'libtorch'])).toEqual(SUCCESS);
    expect(runWithFileSizeLimit(directory, [...args, '--store', 'store'])).toMatchObject(writeFailure);
    expect(readdirSync(join(directory, 'store'))).toEqual([]);
  }, 900_000);

  test('a figure fails, and the previous files stay as they were', async () => {
    const directory = createTempDirectory();
    const args = ['hgnn/figure3', '--device', 'cpu'];
    expect(await runCommand(directory, args)).toEqual(SUCCESS);
    const expected = readFiles(join(directory, 'results'));
    expect(runWithFileSizeLimit(directory, args)).toMatchObject(writeFailure);
    expect(readFiles(join(directory, 'results'))).toEqual(expected);
  });
});
