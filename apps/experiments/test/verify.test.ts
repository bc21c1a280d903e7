import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chooseBackend } from '@aspectgraph/backends';
import { useFakeCuda } from '../../../packages/backends/test/fake-cuda.ts';
import { CHECKOUT_DIRECTORY } from '../src/common/paths.ts';
import { MODEL_NAMES } from '../src/runs/models/registry.ts';
import { checkCheckpoint, checkModel } from '../src/verify/checks.ts';
import { runCommand, SUCCESS, runWithStore } from './command.ts';

let directory;
let reference;

beforeAll(async () => {
  reference = await chooseBackend({
    backend: 'libtorch',
    device: 'cpu',
    precision: 'float32',
    kernelPath: 'operators',
  });
}, 1_800_000);
beforeEach(() => (directory = mkdtempSync(join(tmpdir(), 'verify-'))));
afterEach(() => rmSync(directory, { recursive: true }));

test('reports a wrong kernel and an abort, and passes every other check', async () => {
  const { stdout, status } = await runCommand(
    directory,
    ['verify', '--json', '--device', 'cpu', '--kernel-path', 'operators'],
    {
      NODE_OPTIONS: `--import=${new URL('../../../packages/backends/test/inject-fault.mjs', import.meta.url)}`,
      INJECTED_FAULTS: JSON.stringify({ conformance: 'wrong', hyperabsa: 'wrong', rgat: 'abort' }),
      OMP_NUM_THREADS: '2',
    },
  );
  const { ok, checks, environment } = JSON.parse(stdout);
  expect({ ok, status }).toEqual({ ok: false, status: 1 });
  expect(environment.backend).toMatch(/^libtorch [\d.]+ on cpu .* kernel path operators$/);
  expect(checks.map(({ name }) => name)).toEqual(['conformance', ...MODEL_NAMES, 'checkpoint', 'step']);
  expect(checks.filter((check) => !check.ok)).toEqual([
    { name: 'conformance', ok: false, detail: expect.stringContaining("selfAttention has PyTorch's values") },
    { name: 'hyperabsa', ok: false, detail: expect.stringContaining('was expected') },
    { name: 'rgat', ok: false, detail: expect.stringContaining('SIGABRT') },
  ]);
}, 300_000);

describe("with a GPU's kernels and graphs on the CPU", () => {
  async function createContext() {
    for (const precision of ['float32', 'bfloat16']) await useFakeCuda(reference.location, precision);
    const choice = { ...reference, device: 'cuda:0', precision: 'bfloat16', kernelPath: 'graphs' };
    return { choice, reference, directory };
  }

  test.each(MODEL_NAMES)("%s trains to the CPU's results", async (name) => {
    expect(await checkModel(name, await createContext())).toMatch(/in float32 and .* in bfloat16/);
  });

  test('a checkpoint moves between devices', async () => {
    expect(await checkCheckpoint(await createContext())).toMatch(/differ by/);
  });
});

test('runs on different kernel paths are stored separately, and each record names its own', async () => {
  const encoder = join(CHECKOUT_DIRECTORY, 'packages/encoders/fixtures/tiny-bert');
  const args = ['run', '--preset', 'demo', '--device', 'cpu', '--precision', 'float32'];
  const settings = [`encoder=${encoder}`, 'epochs=1', 'trainShare=0.1'].flatMap((setting) => ['--set', setting]);
  expect(await runWithStore(directory, [...args, ...settings])).toEqual(SUCCESS);
  expect(await runWithStore(directory, [...args, ...settings], { ASPECTGRAPH_ONEDNN: 'off' })).toEqual(SUCCESS);
  const store = join(directory, 'store');
  const records = readdirSync(store).map((file) => JSON.parse(readFileSync(join(store, file), 'utf8')));
  expect(records.map(({ spec }) => spec.kernelPath).sort()).toEqual(['onednn', 'operators']);
});
